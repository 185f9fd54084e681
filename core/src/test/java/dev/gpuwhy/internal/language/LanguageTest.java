package dev.gpuwhy.internal.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageTest {
    private static final Language RUSSIAN = new Language(
            "ru",
            new Phrasebook(Map.of(
                    "{0} of {1}", List.of("из {1}: {0}"), "{0} logs", List.of("{0} лог", "{0} лога", "{0} логов"))));

    @Test
    void valuesMayChangePlacesAndStayAsTheyAre() {
        assertThat(RUSSIAN.say("{0} of {1}", "{1}", 7)).isEqualTo("из 7: {1}");
    }

    @Test
    void aTextWhoseEnglishChangedStaysEnglish() {
        assertThat(RUSSIAN.say("{0} out of {1}", 1, 7)).isEqualTo("1 out of 7");
        assertThat(RUSSIAN.count(1, "{0} file", "{0} files")).isEqualTo("1 file");
        assertThat(RUSSIAN.count(21, "{0} file", "{0} files")).isEqualTo("21 files");
    }

    @ParameterizedTest
    @CsvSource({
        "0, логов",
        "1, лог",
        "2, лога",
        "5, логов",
        "11, логов",
        "14, логов",
        "21, лог",
        "112, логов",
        "124, лога"
    })
    void russianAgreesWithTheNumber(int number, String noun) {
        assertThat(RUSSIAN.count(number, "{0} log", "{0} logs")).isEqualTo(number + " " + noun);
    }

    @ParameterizedTest
    @CsvSource({
        "ru, IBM866, true",
        "ru, windows-1251, true",
        "ja, windows-31j, true",
        "zh, GBK, true",
        "zh, UTF-8, true",
        "ru, IBM437, false",
        "ja, IBM866, false",
        "zh, windows-31j, false",
        "en, US-ASCII, true"
    })
    void knowsWhichConsolesCanShowIt(String tag, String charset, boolean fits) {
        assertThat(Language.named(tag).orElseThrow().fits(Charset.forName(charset)))
                .isEqualTo(fits);
    }

    @ParameterizedTest
    @CsvSource({
        "'', C, en",
        "LANG=ru_RU.UTF-8, C, ru",
        "LANG=ja_JP.eucJP@euro, C, ja",
        "LANG=de_DE.UTF-8, ru-RU, en",
        "LANG=ru_RU LC_MESSAGES=ja_JP, C, ja",
        "LANG=ru_RU LC_MESSAGES=ja_JP LC_ALL=zh_CN, C, zh",
        "LANG=ru_RU LC_ALL=, C, ru",
        "LANG=ru_RU LC_ALL=C, C, en",
        "LANG=de_DE LANGUAGE=uk:ru:ja, C, ru",
        "LANG=ru_RU LANGUAGE=en_US:ru, C, en",
        "LANG=ru_RU LANGUAGE=uk, C, ru",
        "LANG=C.UTF-8 LANGUAGE=ru, C, en",
        "LANGUAGE=ru, C, en",
        "LANG=zh_TW.UTF-8, C, en",
        "'', zh-Hans-HK, zh",
        "'', ja-JP, ja"
    })
    void theLocaleChoosesAsInGettext(String variables, String system, String tag) {
        Map<String, String> environment = new HashMap<>();
        for (String setting : variables.split(" ", -1)) {
            String[] parts = setting.split("=", -1);
            environment.put(parts[0], parts[parts.length - 1]);
        }
        assertThat(Locales.choose(environment, system).tag()).isEqualTo(tag);
    }
}
