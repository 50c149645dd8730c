package dev.skep.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.config.Settings;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.NotEmpty;
import org.junit.jupiter.api.Test;

class PartitionNamesTest {
    private static final List<Field> COLUMNS =
            List.of(new Field("a", Primitive.STRING), new Field("b=/", Primitive.STRING));

    @Property(seed = "1", tries = 200)
    void anyValuesComeBackFromANameOfOneStepForEach(
            @ForAll @NotEmpty @CharRange(from = 0, to = 127) String a,
            @ForAll @NotEmpty @CharRange(from = 0, to = 127) String b) {
        String name = PartitionNames.of(COLUMNS, List.of(a, b), Settings.DEFAULTS);
        assertThat(PartitionNames.values(name)).containsExactly(a, b);
        assertThat(Path.of(name).normalize().getNameCount()).isEqualTo(2);
    }

    @Test
    void aStrayPercentSignInAFolderStandsForItself() {
        assertThat(PartitionNames.values("a=100%/b=%zz%4")).containsExactly("100%", "%zz%4");
    }
}
