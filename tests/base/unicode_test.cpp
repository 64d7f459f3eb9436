#include "twinwake/base/unicode.hpp"
#include "twinwake/math/random.hpp"

#include <doctest/doctest.h>

namespace twinwake {

TEST_CASE("characters of each length are read from UTF-8") {
    std::string_view text = "aЖ世\U0001F319";
    for (const char32_t character : {U'a', U'Ж', U'世', U'\U0001F319'})
        CHECK((takeCharacter(text) == character));
    CHECK(text.empty());
}

TEST_CASE("control codes are spelt out, and all other text is left alone") {
    CHECK(printable("Иван \"O'Neil\" 世 \\ \uFFFD") == "Иван \"O'Neil\" 世 \\ \uFFFD");
    CHECK(printable("\x1b[31m\a\r\n\t\x7f") == R"(\u001b[31m\u0007\u000d\n\u0009\u007f)");
    CHECK(printable("\xC2\x9B") == R"(\u009b)");
    CHECK(printable(std::string{'\xE2', '\x80', '\xAE'}) == R"(\u202e)");
}

TEST_CASE("bytes that are not UTF-8 are spelt out one by one") {
    CHECK(printable("Zo\xEB!") == R"(Zo\xeb!)");
    CHECK(printable("\x9B") == R"(\x9b)");
    CHECK(printable("\xC0\x9B") == R"(\xc0\x9b)"); // An escape, in two bytes where one would do.
    CHECK(printable("\xED\xA0\x80") == R"(\xed\xa0\x80)");
    CHECK(printable("\xE4\xB8") == R"(\xe4\xb8)");
}

TEST_CASE("any bytes become a line that needs no more escaping") {
    Random random = Random::stream(13);
    for (int trial = 0; trial < 500; ++trial) {
        std::string bytes(20, ' ');
        for (char& byte : bytes)
            byte = static_cast<char>(random.below(256));
        const std::string shown = printable(bytes);
        CHECK(std::ranges::none_of(shown, [](unsigned char c) { return c < ' ' || c == 0x7F; }));
        CHECK(printable(shown) == shown);
    }
}

} // namespace twinwake
