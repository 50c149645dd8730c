package dev.skep.exec.write;

import dev.skep.exec.Morsel;
import dev.skep.exec.Operator;
import dev.skep.exec.write.Dispatcher.Parcel;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.BatchBuilder;
import dev.skep.vector.ConstantVector;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One thread's sorting of rows by outlet. It copies them into parcels that are large enough to encode quickly. */
final class Router implements Operator {
    private static final int PARCEL_ROWS = 2000;

    private final Pass pass;
    private final Dispatcher dispatcher;
    private final long maxHeldBytes;

    private final int[] keyColumns;
    private final BoxedKeys keys;
    private final Map<Outlet, Lane> lanes = new HashMap<>();
    private final List<Lane> laneOfKey = new ArrayList<>();
    private final List<Lane> touched = new ArrayList<>();
    private final List<Parcel> parcels = new ArrayList<>();
    private long heldBytes;
    private int morsel;

    /** The rows on their way to one outlet. */
    private static final class Lane {
        final Outlet outlet;

        @Nullable
        BatchBuilder rows;

        long bytes;
        int capacity;
        int[] chosen = new int[16];
        int count;

        Lane(Outlet outlet) {
            this.outlet = outlet;
        }
    }

    Router(Job job, Pass pass, Dispatcher dispatcher, long maxHeldBytes) {

        this.pass = pass;
        this.dispatcher = dispatcher;
        this.maxHeldBytes = maxHeldBytes;
        List<Type> keyTypes = job.keyTypes();
        int stored = job.layout.stored().size();
        keyColumns = Rows.range(stored, stored + keyTypes.size());
        keys = new BoxedKeys(keyTypes, this::assignLane);
    }

    @Override
    public void begin(Morsel next) {
        morsel = next.index();
    }

    @Override
    public void accept(Batch batch) {
        Vector[] key = batch.columns(keyColumns);
        if (isConstant(key)) {
            Vector[] first = batch.slice(0, 1).columns(keyColumns);
            add(laneOfKey.get(keys.identify(first, 1)[0]), batch);
        } else {
            scatter(batch, keys.identify(key, batch.size()));
        }
        if (heldBytes > maxHeldBytes) {
            lanes.values().forEach(this::seal);
        }
        if (!parcels.isEmpty()) {
            deliver(false);
        }
    }

    private static boolean isConstant(Vector[] key) {
        for (Vector column : key) {
            if (!(column instanceof ConstantVector)) {
                return false;
            }
        }
        return true;
    }

    private void assignLane(List<@Nullable Object> key) {
        laneOfKey.add(lanes.computeIfAbsent(pass.outlet(key), Lane::new));
    }

    private void scatter(Batch batch, int[] ids) {
        for (int row = 0; row < ids.length; row++) {
            Lane lane = laneOfKey.get(ids[row]);
            if (lane.count == 0) {
                touched.add(lane);
            } else if (lane.count == lane.chosen.length) {
                lane.chosen = Arrays.copyOf(lane.chosen, 2 * lane.count);
            }
            lane.chosen[lane.count++] = row;
        }
        for (Lane lane : touched) {
            add(lane, lane.count == ids.length ? batch : batch.take(lane.chosen, lane.count));
            lane.count = 0;
        }
        touched.clear();
    }

    private void add(Lane lane, Batch batch) {
        BatchBuilder rows = lane.rows;
        if (rows == null && batch.size() >= PARCEL_ROWS / 2) {
            Batch copy =
                    batch.project(Rows.range(0, lane.outlet.types().size())).copy();
            parcels.add(new Parcel(lane.outlet, copy, copy.bytes()));
            return;
        }
        if (rows == null) {
            rows = new BatchBuilder(lane.outlet.types(), Math.max(lane.capacity, batch.size()));
            lane.rows = rows;
        }
        rows.add(batch);
        long bytes = rows.bytes();
        heldBytes += bytes - lane.bytes;
        lane.bytes = bytes;
        if (rows.size() >= PARCEL_ROWS) {
            seal(lane);
        }
    }

    private void seal(Lane lane) {
        BatchBuilder rows = lane.rows;
        if (rows != null) {
            parcels.add(new Parcel(lane.outlet, rows.build(), lane.bytes));
            heldBytes -= lane.bytes;
            // A lane that fills its parcels gets room for a whole one at once; the others' rooms grow with their rows.
            lane.capacity = rows.size() >= PARCEL_ROWS ? rows.size() + rows.size() / 8 : rows.size() / 2;
            lane.bytes = 0;
            lane.rows = null;
        }
    }

    @Override
    public void end() {
        lanes.values().forEach(this::seal);
        deliver(true);
    }

    private void deliver(boolean last) {
        List<Parcel> ready = List.copyOf(parcels);
        parcels.clear();
        dispatcher.deliver(morsel, ready, last);
    }
}
