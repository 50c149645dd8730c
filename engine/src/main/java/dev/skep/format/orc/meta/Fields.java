package dev.skep.format.orc.meta;

/** The field numbers of the messages in ORC's specification, with one interface for each message. */
public interface Fields {
    interface PostScript {
        int FOOTER_LENGTH = 1;
        int COMPRESSION = 2;
        int CHUNK_SIZE = 3;
        int VERSION = 4;
        int METADATA_LENGTH = 5;
        int WRITER_VERSION = 6;
        int MAGIC = 8000;
    }

    interface Footer {
        int HEADER_LENGTH = 1;
        int CONTENT_LENGTH = 2;
        int STRIPES = 3;
        int TYPES = 4;
        int ROWS = 6;
        int STATISTICS = 7;
        int INDEX_STRIDE = 8;
        int WRITER = 9;
        int ENCRYPTION = 10;
        int CALENDAR = 11;
        int SOFTWARE = 12;

        /** The value of {@link #CALENDAR} that is not the hybrid calendar. */
        int PROLEPTIC = 2;
    }

    interface StripeInformation {
        int OFFSET = 1;
        int INDEX_LENGTH = 2;
        int DATA_LENGTH = 3;
        int FOOTER_LENGTH = 4;
        int ROWS = 5;
    }

    interface TypeEntry {
        int KIND = 1;
        int CHILDREN = 2;
        int NAMES = 3;
        int LENGTH = 4;
        int PRECISION = 5;
        int SCALE = 6;
    }

    interface StripeFooter {
        int STREAMS = 1;
        int ENCODINGS = 2;
        int ZONE = 3;
    }

    interface StreamEntry {
        int KIND = 1;
        int COLUMN = 2;
        int LENGTH = 3;
    }

    interface ColumnEncoding {
        int KIND = 1;
        int DICTIONARY_SIZE = 2;
        int BLOOM_VERSION = 3;

        /** The bits of {@link #KIND}. */
        int DICTIONARY = 1;

        int VERSION_2 = 2;
    }

    /** Stripe statistics, row indexes and Bloom filter indexes are each a list in field 1. */
    interface Listing {
        int ENTRIES = 1;
    }

    interface IndexEntry {
        int POSITIONS = 1;
        int STATISTICS = 2;
    }

    interface BloomEntry {
        int HASHES = 1;
        int BITS = 3;
    }

    interface ColumnStatistics {
        int VALUES = 1;
        int INTEGERS = 2;
        int DOUBLES = 3;
        int STRINGS = 4;
        int BUCKETS = 5;
        int DECIMALS = 6;
        int DATES = 7;
        int BINARIES = 8;
        int TIMESTAMPS = 9;
        int HAS_NULL = 10;
    }

    /** The messages for each type inside {@link ColumnStatistics}. */
    interface Figures {
        int MIN = 1;
        int MAX = 2;
        int SUM = 3;
        int LOWER_BOUND = 4;
        int UPPER_BOUND = 5;
        int MIN_UTC = 3;
        int MAX_UTC = 4;
        int TRUE_COUNT = 1;
        int BINARY_LENGTH = 1;
    }
}
