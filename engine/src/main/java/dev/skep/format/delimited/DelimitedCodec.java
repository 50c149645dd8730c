package dev.skep.format.delimited;

import dev.skep.config.Settings;
import dev.skep.format.FileSchema;
import dev.skep.format.ReadRequest;
import dev.skep.format.row.Misreads;
import dev.skep.format.row.RecordDecoder;
import dev.skep.format.row.RecordEncoder;
import dev.skep.format.row.RowCodec;
import java.time.ZoneId;

/** LazySimpleSerDe, and MultiDelimitSerDe, which differs only in that its field delimiter may be longer. */
public record DelimitedCodec(FileSchema schema) implements RowCodec {
    @Override
    public RecordDecoder decoder(ReadRequest request, Misreads misreads) {
        return new DelimitedDecoder(request, new Dialect(schema.format(), request.settings()), misreads);
    }

    @Override
    public RecordEncoder encoder(Settings settings, ZoneId zone) {
        return new DelimitedEncoder(schema.columns(), new Dialect(schema.format(), settings), zone);
    }
}
