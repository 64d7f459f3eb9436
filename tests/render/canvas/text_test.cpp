#include "canvas/font.hpp"
#include "pictures.hpp"
#include "twinwake/math/random.hpp"
#include "twinwake/render/text.hpp"

#include <doctest/doctest.h>

#include <set>

namespace twinwake::render {
namespace {

const Glyph* glyphFor(std::string_view text) {
    return &takeGlyph(text);
}

/// Whether the font has the next character, and need not show its number.
bool takeLetter(std::string_view& text) {
    const Glyph& glyph = takeGlyph(text);
    return glyph.weight == 1 && !glyph.pieces.empty();
}

std::vector<std::string> linesOf(std::string_view text, float width) {
    std::vector<std::string> lines;
    while (!text.empty())
        lines.emplace_back(takeLine(text, width, {}));
    return lines;
}

} // namespace

TEST_CASE("every printable character has strokes of its own") {
    for (char character = '!'; character <= '~'; ++character) {
        CAPTURE(character);
        std::string_view text{&character, 1};
        CHECK(takeLetter(text));
    }
    for (std::string_view rest = "←→↑↓◀▶▲▼°·•×±£…–—‘’“”✓✕○□△◇★éÅßñŁçőž"; !rest.empty();)
        CHECK(takeLetter(rest));
}

TEST_CASE("the Greek and Cyrillic alphabets are drawn") {
    for (std::string_view rest =
             "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩαβγδεζηθικλμνξοπρσςτυφχψωΆΈΉΊΌΎΏάέήίόύώϊϋΐΰ"
             "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдеёжзийклмнопрстуфхцчшщъыьэюя"
             "ҐЄІЇЎЂЈЉЊЋЏЃЌЅґєіїўђјљњћџѓќѕ";
         !rest.empty();) {
        CAPTURE(std::string{rest.substr(0, 2)});
        CHECK(takeLetter(rest));
    }
    CHECK(glyphFor("и\u0306") == glyphFor("й"));
    for (const Likeness& likeness : letterLikenesses())
        CHECK(likeness.letters.size() == likeness.models.size());
}

TEST_CASE("characters of other scripts are each drawn differently") {
    std::set<std::vector<float>> pictures;
    for (std::string_view rest = "世界丗さくら민수שלוםعلي\U0001F319\U0001F31A"; !rest.empty();) {
        std::vector<float> picture;
        for (const Piece& piece : takeGlyph(rest).pieces)
            picture.insert(picture.end(), {piece.from.x, piece.from.y, piece.to.x, piece.to.y});
        CHECK(pictures.insert(picture).second);
    }
}

TEST_CASE("an accent is drawn, whether it comes joined to its letter or after it") {
    CHECK(glyphFor("é")->pieces.size() > glyphFor("e")->pieces.size());
    CHECK(glyphFor("e\u0301") == glyphFor("é"));
    CHECK(glyphFor("i\u0308") == glyphFor("ï"));
    CHECK(textWidth("Zoe\u0308", {}) == textWidth("Zoe", {}));
    for (const AccentDesign& accent : accentDesigns())
        CHECK(accent.accented.size() == accent.plain.size());
}

TEST_CASE("digits are all one width") {
    for (char digit = '1'; digit <= '9'; ++digit)
        CHECK(textWidth({&digit, 1}, {}) == textWidth("0", {}));
}

TEST_CASE("text is aligned as asked, and shrinks and then shortens to fit") {
    DrawList list;
    const float width = textWidth("HH", {});
    Canvas{list, {1280, 720}}.text({500, 100}, "HH", {.align = Align::Right});
    CHECK(test::countSpills(list, Rect{500 - width, 93, width, 14}.inset(-1)) == 0);

    for (const float room : {400.F, 150.F, 60.F}) {
        const Rect box{200, 200, room, 30};
        Canvas{list, {1280, 720}}.textIn(box, "A rather long name for a commander",
                                         {.align = Align::Centre});
        CHECK(list.shapes.size() > 20);
        CHECK(test::countSpills(list, box.inset(-1)) == 0);
    }
}

TEST_CASE("a paragraph breaks between words, at line feeds, and inside a word only if it must") {
    using Lines = std::vector<std::string>;
    const float width = textWidth("one two", {}) + 1;
    CHECK(linesOf("one two three", width) == Lines{"one two", "three"});
    CHECK(linesOf("one\r\n\r\ntwo\n", width) == Lines{"one", "", "two"});
    CHECK(linesOf("0123456789", textWidth("0000", {}) + 1) == Lines{"0123", "4567", "89"});
    CHECK(linesOf("éé", 0) == Lines{"é", "é"});
    CHECK(paragraphHeight("one two three", width, {}) == 2 * lineHeight(14));
}

TEST_CASE("any bytes at all wrap into lines that fit") {
    Random random = Random::stream(3);
    for (int trial = 0; trial < 100; ++trial) {
        std::string bytes(60, ' ');
        for (char& byte : bytes)
            byte = static_cast<char>(random.below(256));
        for (const std::string& line : linesOf(bytes, 100))
            CHECK(textWidth(line, {}) <= 100.01F);
    }
}

TEST_CASE("a label formats, and cuts off what it cannot hold") {
    CHECK(std::string_view{Label{"{} of {}", 3, 20}} == "3 of 20");
    CHECK(std::string_view{Label{"{}", std::string(500, 'x')}}.size() == 127);
}

} // namespace twinwake::render
