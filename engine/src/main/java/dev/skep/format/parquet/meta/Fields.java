package dev.skep.format.parquet.meta;

/** The numbers of the fields and constants in Parquet's specification, with one interface for each structure. */
public interface Fields {
    interface FileMetaData {
        int VERSION = 1;
        int SCHEMA = 2;
        int ROWS = 3;
        int ROW_GROUPS = 4;
        int PROPERTIES = 5;
        int CREATED_BY = 6;
        int COLUMN_ORDERS = 7;
        int ENCRYPTION = 8;
    }

    interface KeyValue {
        int KEY = 1;
        int VALUE = 2;

        /** The keys under which Hive says how it wrote dates and times. */
        String ZONE = "writer.time.zone";

        String PROLEPTIC = "writer.date.proleptic";
        String LEGACY_ZONE = "writer.zone.conversion.legacy";
    }

    interface SchemaElement {
        int TYPE = 1;
        int LENGTH = 2;
        int REPETITION = 3;
        int NAME = 4;
        int CHILDREN = 5;
        int CONVERTED = 6;
        int SCALE = 7;
        int PRECISION = 8;
        int LOGICAL = 10;
    }

    interface Repetition {
        int REQUIRED = 0;
        int OPTIONAL = 1;
        int REPEATED = 2;
    }

    /** The older way to say what a column's bytes mean. */
    interface Converted {
        int UTF8 = 0;
        int MAP = 1;
        int MAP_KEY_VALUE = 2;
        int LIST = 3;
        int ENUM = 4;
        int DECIMAL = 5;
        int DATE = 6;
        int TIMESTAMP_MILLIS = 9;
        int TIMESTAMP_MICROS = 10;
        int UINT_8 = 11;
        int UINT_64 = 14;
        int INT_8 = 15;
        int INT_16 = 16;
        int JSON = 19;
    }

    /** The newer way, a union. */
    interface Logical {
        int STRING = 1;
        int MAP = 2;
        int LIST = 3;
        int ENUM = 4;
        int DECIMAL = 5;
        int DATE = 6;
        int TIMESTAMP = 8;
        int INTEGER = 10;
        int JSON = 12;

        int DECIMAL_SCALE = 1;
        int DECIMAL_PRECISION = 2;
        int TIMESTAMP_IS_INSTANT = 1;
        int TIMESTAMP_UNIT = 2;
        int INTEGER_BITS = 1;
        int INTEGER_IS_SIGNED = 2;
    }

    interface RowGroup {
        int COLUMNS = 1;
        int RAW_BYTES = 2;
        int ROWS = 3;
        int OFFSET = 5;
        int BYTES = 6;
    }

    interface ColumnChunk {
        int OTHER_FILE = 1;
        int OFFSET = 2;
        int METADATA = 3;
        int OFFSET_INDEX = 4;
        int OFFSET_INDEX_LENGTH = 5;
        int COLUMN_INDEX = 6;
        int COLUMN_INDEX_LENGTH = 7;
    }

    interface ColumnMetaData {
        int TYPE = 1;
        int ENCODINGS = 2;
        int PATH = 3;
        int CODEC = 4;
        int VALUES = 5;
        int RAW_BYTES = 6;
        int BYTES = 7;
        int FIRST_DATA_PAGE = 9;
        int DICTIONARY_PAGE = 11;
        int STATISTICS = 12;
        int BLOOM_FILTER = 14;
    }

    interface Statistics {
        int SIGNED_MAX = 1;
        int SIGNED_MIN = 2;
        int NULLS = 3;
        int MAX = 5;
        int MIN = 6;
        int MAX_IS_EXACT = 7;
        int MIN_IS_EXACT = 8;
    }

    interface PageHeader {
        int TYPE = 1;
        int RAW_BYTES = 2;
        int BYTES = 3;
        int CHECKSUM = 4;
        int DATA = 5;
        int DICTIONARY = 7;
        int DATA_V2 = 8;
    }

    interface PageType {
        int DATA = 0;
        int DICTIONARY = 2;
        int DATA_V2 = 3;
    }

    /** A dictionary page's header has the first two of these. */
    interface DataPage {
        int VALUES = 1;
        int ENCODING = 2;
        int DEFINITION_ENCODING = 3;
        int REPETITION_ENCODING = 4;
    }

    interface DataPageV2 {
        int ENCODING = 4;
        int DEFINITION_BYTES = 5;
        int REPETITION_BYTES = 6;
        int IS_COMPRESSED = 7;
    }

    interface Encoding {
        int PLAIN = 0;
        int PLAIN_DICTIONARY = 2;
        int RLE = 3;
        int BIT_PACKED = 4;
        int DELTA = 5;
        int DELTA_LENGTHS = 6;
        int DELTA_STRINGS = 7;
        int RLE_DICTIONARY = 8;
        int BYTE_STREAM_SPLIT = 9;
    }

    interface ColumnIndex {
        int NULL_PAGES = 1;
        int MINS = 2;
        int MAXES = 3;
        int ORDER = 4;
        int NULL_COUNTS = 5;
    }

    interface PageLocation {
        /** The field of an offset index that lists them. */
        int LIST = 1;

        int OFFSET = 1;
        int BYTES = 2;
        int FIRST_ROW = 3;
    }

    /** Each field after the first is a union whose one member has the number 1. */
    interface BloomHeader {
        int BYTES = 1;
        int ALGORITHM = 2;
        int HASH = 3;
        int COMPRESSION = 4;
    }
}
