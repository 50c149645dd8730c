package dev.skep.format.row;

import dev.skep.config.Settings;
import dev.skep.format.ReadRequest;
import java.time.ZoneId;

/** A SerDe that keeps each row in one record of bytes, set up for one schema. Threads share it. */
public interface RowCodec {
    /** A decoder for one thread, whose batches have the request's columns. */
    RecordDecoder decoder(ReadRequest request, Misreads misreads);

    /** An encoder for one thread. */
    RecordEncoder encoder(Settings settings, ZoneId zone);
}
