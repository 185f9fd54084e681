package dev.gpuwhy.cli.serve;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Runs each request on a thread, and drops a client that stalls. The JDK's server reads and writes through blocking
 * channels on that thread, so an interrupt closes the connection.
 */
final class Watchdog implements Executor, AutoCloseable {
    /** The server closes the connections of further requests. */
    private static final int MOST_REQUESTS = 128;

    private static final int LOOKS = 10;
    private static final int BUSY = -1;

    /** How many looks in a row have found each thread waiting for its client. */
    private final Map<Thread, Integer> waits = new ConcurrentHashMap<>();

    private final ThreadFactory threads = Thread.ofPlatform().daemon().factory();
    private final ExecutorService requests =
            new ThreadPoolExecutor(0, MOST_REQUESTS, 1, TimeUnit.MINUTES, new SynchronousQueue<>(), threads);
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(threads);

    Watchdog(Duration patience) {
        long millis = patience.dividedBy(LOOKS).toMillis();
        var _ = timer.scheduleWithFixedDelay(this::look, millis, millis, TimeUnit.MILLISECONDS);
    }

    @Override
    public void execute(Runnable request) {
        requests.execute(() -> {
            waitForClient();
            try {
                request.run();
            } finally {
                waits.remove(Thread.currentThread());
            }
        });
    }

    /** Starts the calling thread's patience afresh. */
    void waitForClient() {
        waits.put(Thread.currentThread(), 0);
    }

    /** Until the next {@link #waitForClient}, the time is the server's own. */
    void work() {
        waits.put(Thread.currentThread(), BUSY);
    }

    private void look() {
        for (Thread thread : waits.keySet()) {
            // Under the map's lock, so that the interrupt cannot reach the thread's next request.
            waits.computeIfPresent(thread, (_, looks) -> {
                if (looks >= LOOKS) {
                    thread.interrupt();
                }
                return looks == BUSY ? BUSY : looks + 1;
            });
        }
    }

    @Override
    public void close() {
        timer.shutdownNow();
        requests.shutdownNow();
    }
}
