package dev.skep.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FailureTextTest {
    private final FailureText text =
            new FailureText(Map.of("fs.s3a.secret.key", "ab: cd").entrySet());

    @Test
    void whatTheLayersOfTheS3ClientRepeatIsSaidOnce() {
        String reason = "The specified bucket does not exist (Service: S3, Status Code: 404)";
        String tried = reason + " (SDK Attempt Count: 1)";
        IOException failure = new IOException(
                "`s3a://b/x': getFileStatus on s3a://b/x: software.amazon.awssdk.services.s3.model.NoSuchBucketException: "
                        + tried + ":NoSuchBucket: " + tried,
                new IllegalStateException(tried));
        assertThat(text.of(failure)).isEqualTo(reason + ": NoSuchBucket");
    }

    @Test
    void theRootCauseIsAddedAndTheServersStackIsNot() {
        String denied = "Permission denied: user=ann, inode=\"/\":root:drwx";
        assertThat(text.of(new IOException(denied + "\n\tat org.apache.Server.run", new IOException("no ticket"))))
                .isEqualTo(denied + ": no ticket");
    }

    @Test
    void secretsAreHidden() {
        assertThat(text.of(new IOException("bad key ab: cd in GET /c?sig=xyz&v=1")))
                .isEqualTo("bad key [hidden] in GET /c?sig=[hidden]&v=1");
    }
}
