#include "notation.hpp"

#include "twinwake/base/text.hpp"

namespace twinwake::music {
namespace {

constexpr int lowestKey = 24;  // C1.
constexpr int highestKey = 96; // C7.
constexpr int drumKey = 45;    // A2.

std::vector<std::string_view> splitAt(std::string_view text, std::string_view marks) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start <= text.size(); start += pieces.back().size() + 1)
        pieces.push_back(text.substr(start, text.find_first_of(marks, start) - start));
    return pieces;
}

BadNotation badWord(std::string_view word, std::string_view cause) {
    return BadNotation{std::string{"\""}.append(word).append("\" ").append(cause)};
}

int keyOf(std::string_view word) {
    const std::string name = lowerCase(word);
    if (name == "x") return drumKey;
    const std::size_t degree = std::string_view{"c d ef g a b"}.find(name[0]);
    const bool altered = name.size() == 3 && (name[1] == '#' || name[1] == 'b');
    if (degree == std::string_view::npos || (name.size() != 2 && !altered) || name.back() < '0' ||
        name.back() > '9')
        throw badWord(word, "is not a note such as D4, F#3 or Bb2, a drum's x, a hold (-) or a "
                            "rest (.)");
    const int alteration = !altered ? 0 : name[1] == '#' ? 1 : -1;
    const int key = 12 * (name.back() - '0' + 1) + static_cast<int>(degree) + alteration;
    if (key < lowestKey || key > highestKey) throw badWord(word, "is not between C1 and C7");
    return key;
}

Sign signOf(std::string_view word, int pulses) {
    Sign sign{.holds = word == "-", .pulses = pulses};
    if (sign.holds || word == ".") return sign;
    std::string_view chord = word;
    if (chord.ends_with('!') || chord.ends_with('?')) {
        sign.stress = chord.back() == '!' ? Stress::Loud : Stress::Soft;
        chord.remove_suffix(1);
    }
    for (const std::string_view note : splitAt(chord, "+")) {
        if (note.empty()) throw badWord(word, "lacks a note");
        if (!sign.keys.add(keyOf(note))) throw badWord(word, "is a chord of more than 6 notes");
    }
    return sign;
}

void addStep(std::string_view step, std::vector<Sign>& signs) {
    const std::vector<std::string_view> shares = splitAt(step, ",");
    if (shares.size() > 4) throw badWord(step, "splits a step in more than 4");
    for (const std::string_view word : shares) {
        if (word.empty()) throw badWord(step, "needs something on each side of a comma");
        signs.push_back(signOf(word, pulsesInStep / static_cast<int>(shares.size())));
    }
}

} // namespace

std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words = splitAt(text, " \t\r\n");
    std::erase(words, std::string_view{});
    return words;
}

Line lineOf(std::string_view text, int stepsInBar) {
    Line line;
    if (const std::size_t colon = text.find(':'); colon != std::string_view::npos) {
        line.sections = wordsOf(text.substr(0, colon));
        if (line.sections.empty()) throw BadNotation{"needs a section's name before its colon"};
        text.remove_prefix(colon + 1);
    }
    std::size_t bars = 0;
    for (const std::string_view bar : splitAt(text, "|")) {
        const std::vector<std::string_view> steps = wordsOf(bar);
        if (steps.empty()) continue;
        const std::string place = "bar " + std::to_string(++bars);
        try {
            for (const std::string_view step : steps)
                addStep(step, line.signs);
        } catch (const BadNotation& bad) {
            throw BadNotation{place + ": " + bad.what()};
        }
        if (std::ssize(steps) != stepsInBar)
            throw BadNotation{place + " has " + counted(steps.size(), "step") + ", and needs " +
                              std::to_string(stepsInBar)};
    }
    return line;
}

} // namespace twinwake::music
