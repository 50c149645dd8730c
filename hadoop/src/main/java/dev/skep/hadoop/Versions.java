package dev.skep.hadoop;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.storage.RecentlyUsed;
import dev.skep.storage.remote.RemoteEntry;
import java.util.Optional;
import java.util.UUID;
import org.apache.hadoop.fs.EtagSource;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.hdfs.protocol.HdfsFileStatus;

/**
 * Tells a file from others that have had its path, which statistics and caches rest on. HDFS gives inode numbers, and
 * S3 and ABFS give entity tags. WASB gives only a size, and a time in whole seconds.
 */
final class Versions {
    private static final int MAX_REMEMBERED = 20_000;

    private final boolean objects;
    private final RecentlyUsed<RemoteEntry, FileStatus> tagged = new RecentlyUsed<>(MAX_REMEMBERED);

    Versions(boolean objects) {
        this.objects = objects;
    }

    RemoteEntry entry(String path, FileStatus status) {
        RemoteEntry entry = new RemoteEntry(path, status.isDirectory(), status.getLen(), time(status), version(status));
        if (status.isFile() && hasTag(status)) {
            tagged.put(entry, status);
        }
        return entry;
    }

    /** A status with a tag opens its file without a request, and every read of it then insists on that tag. */
    Optional<FileStatus> listed(RemoteEntry file) {
        return Optional.ofNullable(tagged.find(file));
    }

    boolean isSame(RemoteEntry file, FileStatus now) {
        if (!now.isFile() || version(now) != file.version()) {
            return false;
        }
        // A log on HDFS that has grown since it was listed still holds the listed bytes.
        return now.getLen() == file.size()
                ? file.version() != 0 || time(now) == file.modifiedMillis()
                : now instanceof HdfsFileStatus && now.getLen() > file.size();
    }

    /** A listing of objects may give the milliseconds that the header of a response lacks. */
    private long time(FileStatus status) {
        return objects ? status.getModificationTime() / 1000 * 1000 : status.getModificationTime();
    }

    static boolean hasTag(FileStatus status) {
        return status instanceof EtagSource source
                && source.getEtag() != null
                && !source.getEtag().isEmpty();
    }

    private static long version(FileStatus status) {
        if (status instanceof HdfsFileStatus file) {
            return file.getFileId();
        }
        if (!hasTag(status)) {
            return 0;
        }
        String tag = ((EtagSource) status).getEtag().replace("\"", "");
        return UUID.nameUUIDFromBytes(tag.getBytes(UTF_8)).getLeastSignificantBits();
    }
}
