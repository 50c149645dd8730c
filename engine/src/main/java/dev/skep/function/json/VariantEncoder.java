package dev.skep.function.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.skep.type.Binary;
import dev.skep.type.DecimalType;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Turns one JSON document into a variant. */
final class VariantEncoder {
    private static final int MAX_SHORT_STRING = 63;
    private static final int MAX_SMALL_COUNT = 255;

    private final JsonDocument json;
    private final Map<Binary, Integer> keys = new LinkedHashMap<>();

    private VariantEncoder(JsonDocument json) {
        this.json = json;
    }

    /** The metadata and the value. */
    static List<Binary> encode(JsonDocument json) {
        VariantEncoder encoder = new VariantEncoder(json);
        byte[] value = encoder.value(JsonDocument.ROOT);
        List<byte[]> names = encoder.keys.keySet().stream().map(Binary::bytes).toList();
        int width = width(Math.max(
                names.size(), names.stream().mapToInt(name -> name.length).sum()));
        ByteArrayOutputStream metadata = new ByteArrayOutputStream();
        metadata.write(VariantFormat.VERSION | (width - 1) << 6);
        write(names.size(), width, metadata);
        writeOffsets(names, IntStream.range(0, names.size()), width, metadata);
        return List.of(new Binary(metadata.toByteArray()), new Binary(value));
    }

    private byte[] value(int node) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        switch (json.kind(node)) {
            case 'n' -> out.write(VariantFormat.NULL << 2);
            case 't' -> out.write(VariantFormat.TRUE << 2);
            case 'f' -> out.write(VariantFormat.FALSE << 2);
            case '"' -> string(json.unquoted(node), out);
            case '[' -> array(node, out);
            case '{' -> object(node, out);
            default -> number(new String(json.data(), json.start(node), json.end(node) - json.start(node), UTF_8), out);
        }
        return out.toByteArray();
    }

    private static void string(byte[] text, ByteArrayOutputStream out) {
        if (text.length <= MAX_SHORT_STRING) {
            out.write(text.length << 2 | VariantFormat.SHORT_STRING);
        } else {
            out.write(VariantFormat.LONG_STRING << 2);
            write(text.length, Integer.BYTES, out);
        }
        out.writeBytes(text);
    }

    private static void number(String text, ByteArrayOutputStream out) {
        BigDecimal exact = text.contains("e") || text.contains("E") ? null : new BigDecimal(text);
        int digits = exact == null ? Integer.MAX_VALUE : Math.max(exact.precision(), exact.scale());
        if (exact == null || digits > DecimalType.MAX_PRECISION) {
            out.write(VariantFormat.FLOAT64 << 2);
            write(Double.doubleToLongBits(Double.parseDouble(text)), Long.BYTES, out);
            return;
        }
        BigInteger unscaled = exact.unscaledValue();
        if (exact.scale() == 0 && unscaled.bitLength() < Long.SIZE) {
            int step = Integer.SIZE - Integer.numberOfLeadingZeros(unscaled.bitLength() / Byte.SIZE);
            out.write((VariantFormat.INT8 + step) << 2);
            write(unscaled.longValue(), 1 << step, out);
            return;
        }
        int step = digits <= 9 ? 0 : digits <= DecimalType.MAX_LONG_PRECISION ? 1 : 2;
        out.write((VariantFormat.DECIMAL4 + step) << 2);
        out.write(exact.scale());
        for (int i = 0; i < Integer.BYTES << step; i++) {
            out.write(unscaled.shiftRight(Byte.SIZE * i).intValue());
        }
    }

    private void array(int node, ByteArrayOutputStream out) {
        List<byte[]> elements = new ArrayList<>();
        for (int child = json.first(node); child < json.next(node); child = json.next(child)) {
            elements.add(value(child));
        }
        boolean large = elements.size() > MAX_SMALL_COUNT;
        int width = width(elements.stream().mapToInt(element -> element.length).sum());
        out.write((large ? 1 << 4 : 0) | (width - 1) << 2 | VariantFormat.ARRAY);
        write(elements.size(), large ? Integer.BYTES : 1, out);
        writeOffsets(elements, IntStream.range(0, elements.size()), width, out);
    }

    /** The values lie in the order of the text, and are listed in that of their keys. */
    private void object(int node, ByteArrayOutputStream out) {
        Map<Binary, byte[]> members = new LinkedHashMap<>();
        for (int key = json.first(node); key < json.next(node); key = json.next(json.next(key))) {
            Binary name = new Binary(json.unquoted(key));
            keys.putIfAbsent(name, keys.size());
            members.put(name, value(json.next(key)));
        }
        List<Binary> names = List.copyOf(members.keySet());
        int[] order = IntStream.range(0, names.size())
                .boxed()
                .sorted(Comparator.comparing(names::get))
                .mapToInt(i -> i)
                .toArray();
        int[] ids = Arrays.stream(order)
                .map(i -> requireNonNull(keys.get(names.get(i))))
                .toArray();
        boolean large = ids.length > MAX_SMALL_COUNT;
        int idWidth = width(Arrays.stream(ids).max().orElse(0));
        int width = width(
                members.values().stream().mapToInt(member -> member.length).sum());
        out.write((large ? 1 << 6 : 0) | (idWidth - 1) << 4 | (width - 1) << 2 | VariantFormat.OBJECT);
        write(ids.length, large ? Integer.BYTES : 1, out);
        Arrays.stream(ids).forEach(id -> write(id, idWidth, out));
        writeOffsets(List.copyOf(members.values()), Arrays.stream(order), width, out);
    }

    /** Where each piece starts, in the given order, then where the last ends, and then the pieces. */
    private static void writeOffsets(List<byte[]> pieces, IntStream order, int width, ByteArrayOutputStream out) {
        int[] offsets = new int[pieces.size() + 1];
        for (int i = 0; i < pieces.size(); i++) {
            offsets[i + 1] = offsets[i] + pieces.get(i).length;
        }
        order.forEach(i -> write(offsets[i], width, out));
        write(offsets[pieces.size()], width, out);
        pieces.forEach(out::writeBytes);
    }

    private static int width(int largest) {
        return Math.ceilDiv(Integer.SIZE - Integer.numberOfLeadingZeros(largest | 1), Byte.SIZE);
    }

    private static void write(long value, int bytes, ByteArrayOutputStream out) {
        for (int i = 0; i < bytes; i++) {
            out.write((int) (value >> (Byte.SIZE * i)));
        }
    }
}
