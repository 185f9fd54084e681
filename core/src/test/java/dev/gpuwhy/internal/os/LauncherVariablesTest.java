package dev.gpuwhy.internal.os;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class LauncherVariablesTest {
    @Test
    void whatTheLauncherChangedIsPutBack() {
        Map<String, String> own = Map.of(
                "LC_ALL", "C.UTF-8",
                "GPUWHY_GIVEN_LC_ALL", "+ru_RU.UTF-8",
                "GPUWHY_GIVEN__JAVA_OPTIONS", "+",
                "HOME", "/home/a");
        assertThat(LauncherVariables.asGiven(own))
                .isEqualTo(Map.of("LC_ALL", "ru_RU.UTF-8", "_JAVA_OPTIONS", "", "HOME", "/home/a"));
    }

    @Test
    void whatTheLauncherAddedIsRemoved() {
        Map<String, String> own = Map.of("LC_ALL", "C.UTF-8", "GPUWHY_GIVEN_LC_ALL", "-", "LANG", "ja_JP.UTF-8");
        assertThat(LauncherVariables.asGiven(own)).isEqualTo(Map.of("LANG", "ja_JP.UTF-8"));
    }

    @Test
    void ourOwnChildGetsOurLocaleAndNoOptionsButTheUsersLibraries() {
        Map<String, String> wanted = Map.of("LC_ALL", "C", "_JAVA_OPTIONS", "-Xms8g", "LD_LIBRARY_PATH", "/cuda");
        assertThat(LauncherVariables.forOwnJvm(wanted, Map.of("LC_ALL", "C.UTF-8", "LD_LIBRARY_PATH", "/jvm:/cuda")))
                .isEqualTo(Map.of("LC_ALL", "C.UTF-8", "LD_LIBRARY_PATH", "/cuda"));
    }
}
