package dev.gpuwhy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpuwhy.cli.FakeMachine.Result;
import dev.gpuwhy.cli.Served.Response;
import dev.gpuwhy.internal.os.CommandRunner.Outcome;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServeTest {
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    private final FakeMachine machine = new FakeMachine();

    @Test
    void thePageGetsWhatTheCommandWritesAndOnlyWhatIsSharedIsRedacted() throws Exception {
        String log = HtmlFormatTest.example("keras-cublas");
        machine.write("a.log", log);
        try (Served served = new Served(machine.computer(), PATIENCE)) {
            Response answer = served.post("explain?name=a.log", log);
            assertThat(answer.field("file"))
                    .isEqualTo(machine.run("a.log", "--format", "html").out())
                    .contains(answer.field("view").replace("/home/ada", "/home/USER"));
            assertThat(answer.field("markdown"))
                    .isEqualTo(machine.run("a.log", "--format", "markdown").out());
            assertThat(answer.field("view")).contains("/home/ada");
        }
    }

    @Test
    void theFormsAnswerAsTheCommandsDo() throws Exception {
        Installation box = new Installation();
        box.torch();
        box.driver(Installation.idleCard());
        Map<String, String> commands = Map.of(
                "check?python=/absent&live=on",
                "check",
                "plan?packages=torch+%3E%3D+2.4,+%3C2.6,+torchvision&gpu=T4&driver=&os=windows",
                "plan torch>=2.4,<2.6 torchvision --gpu T4 --os windows",
                "memory?total=2+GiB&framework=tf%3D%3D1.13&growth=on&name=x",
                "memory --total 2GiB --framework tf==1.13 --growth");
        try (Served served = new Served(box.machine.computer(), PATIENCE)) {
            for (var route : commands.entrySet()) {
                assertThat(served.post(route.getKey(), "").field("file"))
                        .isEqualTo(box.machine
                                .run((route.getValue() + " --format html").split(" "))
                                .out());
            }
        }
    }

    @Test
    void fiftyUploadsAtOnceEachGetTheirOwnAnswerAndLeaveNoFile(@TempDir Path temporary) throws Exception {
        try (Served served = new Served(Served.computer(temporary), PATIENCE);
                ExecutorService clients = Executors.newFixedThreadPool(50)) {
            List<Future<Response>> answers = new ArrayList<>();
            for (int i = 0; i < 50; i++) {
                String log = "loading\n".repeat(40_000 + i) + "ValueError: upload-" + i + "-failed\n";
                answers.add(clients.submit(() -> served.post("explain", log)));
            }
            for (int i = 0; i < 50; i++) {
                assertThat(answers.get(i).get().field("view"))
                        .contains("upload-" + i + "-failed", "line " + (40_001 + i));
            }
            assertThat(temporary).isEmptyDirectory();
        }
    }

    @Test
    void printsItsAddressAndOpensTheBrowserWithoutShowingTheSecret() throws Exception {
        CompletableFuture<String> opened = new CompletableFuture<>();
        machine.environment.putAll(Map.of("DISPLAY", ":0", "SSH_CONNECTION", "yes"));
        machine.commands = (command, _, _) -> {
            opened.complete(command.getLast());
            return new Outcome(OptionalInt.of(0), "", "", false);
        };
        FutureTask<Result> serving = new FutureTask<>(() -> machine.run("serve", "--port", "0"));
        Thread thread = Thread.ofPlatform().start(serving);
        URI ticket;
        Response redirect;
        try {
            ticket = URI.create(opened.get(2, TimeUnit.MINUTES));
            redirect = Served.get(ticket.getPort(), ticket.getPath());
        } finally {
            thread.interrupt();
        }
        URI printed = URI.create(serving.get().out().strip());
        assertThat(printed).isNotEqualTo(ticket);
        assertThat(redirect.head()).contains("Location: " + printed.getPath());
        assertThat(serving.get().err()).contains("ssh -N -L " + printed.getPort());
    }

    /** The fake machine fails on any command. */
    @ParameterizedTest
    @CsvSource({"'', serve", ":0, serve --no-open"})
    void takesTheNextFreePortAndOpensNoBrowserUnaskedOrWithoutADisplay(String display, String command)
            throws IOException {
        machine.environment.put("DISPLAY", display);
        Thread.currentThread().interrupt();
        Result result = machine.run(command.split(" "));
        assertThat(Thread.interrupted()).isTrue();
        int first = URI.create(result.out().strip()).getPort();
        try (ServerSocket busy = new ServerSocket(first, 1, InetAddress.getLoopbackAddress())) {
            Thread.currentThread().interrupt();
            Result second = machine.run(command.split(" "));
            assertThat(Thread.interrupted()).isTrue();
            assertThat(URI.create(second.out().strip()).getPort()).isNotEqualTo(busy.getLocalPort());
        }
    }

    @Test
    void refusesBadOptionsAndABusyPort() throws IOException {
        try (ServerSocket busy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Map.of(
                            "--port " + busy.getLocalPort(),
                            "cannot listen on port " + busy.getLocalPort(),
                            "--port 65536",
                            "--port takes a number",
                            "--env /absent",
                            "cannot use /absent",
                            "train.log",
                            "takes no operand")
                    .forEach((options, message) -> {
                        Result result = machine.run(("serve " + options).split(" "));
                        assertThat(result.status()).isEqualTo(2);
                        assertThat(result.err()).contains(message);
                    });
        }
    }
}
