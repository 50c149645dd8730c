package dev.skep.catalog;

import dev.skep.filter.Domain;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Turns conditions on partition columns into the beginnings of names. */
final class PartitionPrefixes {
    private static final int MAX_PREFIXES = 1000;

    private PartitionPrefixes() {}

    /**
     * How the name of every regular partition that fits the domains begins: with nothing, with some steps and a slash,
     * or with all its steps.
     */
    static List<String> of(List<Field> columns, Map<Integer, Domain> domains) {
        List<String> prefixes = List.of("");
        for (int i = 0; i < columns.size(); i++) {
            Domain domain = domains.getOrDefault(i, Domain.ALL);
            List<Object> values = domain.values();
            if (values == null
                    || domain.nullPasses()
                    || !hasOneSpelling(columns.get(i).type())
                    || (long) prefixes.size() * values.size() > MAX_PREFIXES) {
                break;
            }
            String key = FolderNames.escape(columns.get(i).name()) + "=";
            List<String> longer = new ArrayList<>();
            for (String prefix : prefixes) {
                for (Object value : values) {
                    longer.add(
                            prefix + key + FolderNames.escape(value.toString()) + (i + 1 < columns.size() ? "/" : ""));
                }
            }
            prefixes = longer;
        }
        return prefixes;
    }

    private static boolean hasOneSpelling(Type type) {
        return type == Primitive.STRING || type == Primitive.DATE || type.isIntegral();
    }

    /** Whether {@link #of} spells the values as they are spelled here. */
    static boolean isRegular(List<Field> columns, List<String> values) {
        try {
            for (int i = 0; i < columns.size(); i++) {
                Type type = columns.get(i).type();
                String text = values.get(i);
                if ((type.isIntegral() && !Long.valueOf(text).toString().equals(text))
                        || (type == Primitive.DATE
                                && !LocalDate.parse(text).toString().equals(text))) {
                    return false;
                }
            }
            return true;
        } catch (NumberFormatException | DateTimeException e) {
            return false;
        }
    }
}
