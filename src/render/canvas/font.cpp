#include "canvas/font.hpp"

#include "twinwake/base/unicode.hpp"
#include "twinwake/render/text.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <sstream>
#include <unordered_map>

namespace twinwake::render {
namespace {

constexpr float cornerRadius = 4;

struct Knot {
    Point at;
    bool rounded{};
};

std::vector<Knot> knotsOf(const std::string& stroke) {
    std::istringstream words{stroke};
    words.imbue(std::locale::classic());
    std::vector<Knot> knots;
    while (!(words >> std::ws).eof()) {
        Knot& knot = knots.emplace_back(Knot{{}, words.peek() == '~'});
        if (knot.rounded) words.ignore();
        (words >> knot.at.x).ignore() >> knot.at.y;
    }
    return knots;
}

/// Where the curve round `corner` meets the straight part that leads to `neighbour`.
Point curveEnd(const Knot& corner, const Knot& neighbour) {
    const float span = glm::distance(corner.at, neighbour.at);
    const float reach = std::min(cornerRadius, neighbour.rounded ? span / 2 : span);
    return corner.at + (neighbour.at - corner.at) * (reach / span);
}

void addStroke(Glyph& glyph, const std::vector<Knot>& knots, Point offset) {
    Point pen = knots.front().at;
    const auto add = [&](Point corner, Point to, bool curved) {
        if (knots.size() == 1 || glm::distance(pen, to) > 0.01F)
            glyph.pieces.push_back({pen + offset, corner + offset, to + offset, curved});
        pen = to;
    };
    for (std::size_t i = 1; i + 1 < knots.size(); ++i) {
        add({}, knots[i].rounded ? curveEnd(knots[i], knots[i - 1]) : knots[i].at, false);
        if (knots[i].rounded) add(knots[i].at, curveEnd(knots[i], knots[i + 1]), true);
    }
    add({}, knots.back().at, false);
}

void addStrokes(Glyph& glyph, std::string_view strokes, Point offset) {
    std::istringstream list{std::string{strokes}};
    for (std::string stroke; std::getline(list, stroke, '|');)
        addStroke(glyph, knotsOf(stroke), offset);
}

Glyph withAccent(Glyph glyph, const AccentDesign& accent) {
    const bool above = accent.combining < 0x316;
    const bool tall = std::ranges::any_of(
        glyph.pieces, [](const Piece& piece) { return std::max(piece.from.y, piece.to.y) > 12; });
    addStrokes(glyph, accent.strokes, {glyph.width / 2, above && tall ? 4 : 0});
    return glyph;
}

void addScaled(Glyph& glyph, const Glyph& model, Point scale, Point offset = {}) {
    for (const Piece& piece : model.pieces)
        glyph.pieces.push_back({piece.from * scale + offset, piece.corner * scale + offset,
                                piece.to * scale + offset, piece.curved});
}

class Font {
public:
    Font() {
        add(glyphDesigns());
        add(alphabetDesigns());
        add(markingDesigns());
        for (const Likeness& likeness : ringedLikenesses())
            for (std::size_t i = 0; i < likeness.letters.size(); ++i) {
                const Glyph& model = glyphs_.at(likeness.models[i]);
                Glyph& ring = glyphs_[likeness.letters[i]] = glyphs_.at(U'◯');
                const Point room = Point{ring.width, capitalHeight} -
                                   Point{model.width, capitalHeight} * likeness.scale;
                addScaled(ring, model, likeness.scale, room / 2.F);
            }
        for (const Likeness& likeness : letterLikenesses())
            for (std::size_t i = 0; i < likeness.letters.size(); ++i) {
                const Glyph& model = glyphs_.at(likeness.models[i]);
                Glyph& glyph = glyphs_[likeness.letters[i]];
                glyph.width = model.width * likeness.scale.x;
                addScaled(glyph, model, likeness.scale);
            }
        for (const AccentDesign& accent : accentDesigns())
            for (std::size_t i = 0; i < accent.accented.size(); ++i)
                glyphs_[accent.accented[i]] = withAccent(glyphs_.at(accent.plain[i]), accent);
    }

    [[nodiscard]] bool has(char32_t character) const { return glyphs_.contains(character); }

    const Glyph& operator[](char32_t character) const {
        if (const auto found = glyphs_.find(character); found != glyphs_.end())
            return found->second;
        thread_local std::unordered_map<char32_t, Glyph> numbers;
        const auto [place, isNew] = numbers.try_emplace(character);
        if (isNew) place->second = numberOf(character);
        return place->second;
    }

private:
    void add(std::span<const GlyphDesign> table) {
        for (const GlyphDesign& design : table) {
            Glyph& glyph = glyphs_[design.character];
            glyph.width = static_cast<float>(design.width);
            addStrokes(glyph, design.strokes, {});
        }
    }

    /// In hexadecimal, as two rows of small digits.
    [[nodiscard]] Glyph numberOf(char32_t character) const {
        constexpr float pitch = 7;
        const std::string digits =
            fmt::format("{:0{}X}", std::uint32_t{character}, character > 0xFFFF ? 6 : 4);
        const std::size_t columns = digits.size() / 2;
        Glyph glyph{.width = static_cast<float>(columns) * pitch - 1, .weight = 0.6F};
        for (std::size_t i = 0; i < digits.size(); ++i)
            addScaled(glyph, glyphs_.at(digits[i]), {0.46F, 0.5F},
                      {static_cast<float>(i % columns) * pitch, i < columns ? 8 : -1.5F});
        return glyph;
    }

    std::unordered_map<char32_t, Glyph> glyphs_;
};

const Font& font() {
    static const Font only;
    return only;
}

/// The letter with the accent on it, or as it was if the font has no such letter.
char32_t composed(char32_t letter, char32_t combining) {
    for (const AccentDesign& accent : accentDesigns()) {
        if (accent.combining != combining) continue;
        std::size_t place = accent.plain.find(letter);
        if (place == std::u32string_view::npos && letter == U'i') place = accent.plain.find(U'ı');
        if (place != std::u32string_view::npos) return accent.accented[place];
    }
    return letter;
}

} // namespace

const Glyph& takeGlyph(std::string_view& text) {
    char32_t character = takeCharacter(text);
    // Combining accents, as in the names of files on a Mac, all start with this byte.
    while (text.starts_with('\xCC'))
        character = composed(character, takeCharacter(text));
    return font()[character];
}

bool canDraw(char32_t character) {
    return font().has(character);
}

} // namespace twinwake::render
