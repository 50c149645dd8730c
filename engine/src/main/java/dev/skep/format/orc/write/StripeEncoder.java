package dev.skep.format.orc.write;

import dev.skep.format.FileEncoder;
import dev.skep.format.orc.meta.OrcType;
import dev.skep.vector.Batch;
import org.jspecify.annotations.Nullable;

/** Encodes rows column by column as they come, and compresses the streams when the stripe ends. */
final class StripeEncoder implements FileEncoder.BlockEncoder {
    private final OrcType root;
    private final OrcOptions options;
    private @Nullable OpenStripe stripe;
    private long rows;

    StripeEncoder(OrcType root, OrcOptions options) {
        this.root = root;
        this.options = options;
    }

    private record OpenStripe(ColumnEncoder root, StripeZone zone) {}

    private OpenStripe open() {
        if (stripe == null) {
            StripeZone zone = new StripeZone();
            stripe = new OpenStripe(new ColumnEncoder(root, "", options, zone), zone);
        }
        return stripe;
    }

    @Override
    public void write(Batch batch, FileEncoder.Onlooker onlooker) {
        ColumnEncoder encoder = open().root();
        long stride = options.stride() > 0 ? options.stride() : Long.MAX_VALUE;
        for (int from = 0; from < batch.size(); ) {
            if (rows % stride == 0) {
                encoder.startStride();
            }
            int count = (int) Math.min(batch.size() - from, stride - rows % stride);
            encoder.writeRows(batch.slice(from, from + count), onlooker);
            from += count;
            rows += count;
        }
    }

    @Override
    public long bufferedBytes() {
        return stripe == null ? 0 : stripe.root().bufferedBytes();
    }

    @Override
    public boolean isFull() {
        return rows > 0 && (rows >= options.stripeRows() || bufferedBytes() >= options.stripeBytes());
    }

    @Override
    public Stripe finish() {
        OpenStripe ending = open();
        StripeAssembler assembler = new StripeAssembler(options, bufferedBytes());
        ending.root().finish(assembler);
        Stripe finished = assembler.build(rows, ending.zone().name());
        stripe = null;
        rows = 0;
        return finished;
    }
}
