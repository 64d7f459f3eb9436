#include "twinwake/music/score.hpp"

#include "notation.hpp"
#include "twinwake/base/text.hpp"

#include <map>

namespace twinwake::music {
namespace {

constexpr std::size_t mostSections = 32;

/// What one part plays in one section.
struct Phrase {
    std::vector<Note> notes;
    int length{};
    std::size_t sounding{}; ///< How many of the last notes a hold would lengthen.
    std::string key;        ///< Of its last line, for a fault.

    void add(const Sign& sign) {
        if (!sign.holds) {
            sounding = sign.keys.size();
            for (const int pitch : sign.keys)
                notes.push_back({length, 0, pitch, sign.stress});
        } else if (length == 0) {
            throw BadNotation{"a section cannot begin with a hold (-)"};
        }
        for (std::size_t i = notes.size() - sounding; i < notes.size(); ++i)
            notes[i].length += sign.pulses;
        length += sign.pulses;
    }
};

struct Section {
    std::array<Phrase, mostParts> phrases;

    [[nodiscard]] int length() const {
        return std::ranges::max_element(phrases, {}, &Phrase::length)->length;
    }
};

/// Past a limit, where there is no use in reading on.
struct TooMuch {
    RowFault fault;
};

class Copyist {
public:
    Copyist(const Piece& piece, RowFaults& faults)
        : piece_{piece}, faults_{faults}, key_{"pieces." + piece.id} {}

    void readPart(std::size_t part) {
        const std::vector<std::string>& lines = piece_.parts[part].notes;
        std::vector<std::string_view> named;
        bool adrift = false; // The line that named the sections was at fault.
        for (std::size_t i = 0; i < lines.size(); ++i) {
            const std::string key = key_ + ".parts[" + std::to_string(part + 1) + "].notes[" +
                                    std::to_string(i + 1) + "]";
            try {
                const Line line = lineOf(lines[i], piece_.stepsInBar);
                if (!line.sections.empty()) named = line.sections;
                if (named.empty() && !line.signs.empty() && !adrift)
                    throw BadNotation{"must begin with a section's name, such as \"A:\""};
                for (const std::string_view name : named)
                    extend(sectionCalled(name, key).phrases[part], line, key);
            } catch (const BadNotation& bad) {
                faults_.push_back({key, bad.what()});
                adrift = true;
            }
        }
    }

    /// A phrase is repeated to fill its section, so it must go into it evenly.
    void checkLengths() {
        const int bar = piece_.stepsInBar * pulsesInStep;
        for (const auto& [name, section] : sections_)
            for (const Phrase& phrase : section.phrases)
                if (phrase.length > 0 && section.length() % phrase.length != 0)
                    faults_.push_back(
                        {phrase.key, "gives the section \"" + name + "\" " +
                                         counted(phrase.length / bar, "bar") +
                                         ", which cannot be repeated to fill another part's " +
                                         std::to_string(section.length() / bar)});
    }

    Score writtenOut() {
        Score score{.parts = std::vector<std::vector<Note>>(piece_.parts.size())};
        const std::string key = key_ + ".form";
        const std::vector<std::string_view> form = wordsOf(piece_.form);
        if (form.empty()) faults_.push_back({key, "must name at least one section"});
        notes_ = 0;
        for (const std::string_view name : form) {
            const auto found = sections_.find(upperCase(name));
            if (found != sections_.end() && found->second.length() > 0)
                append(found->second, score, key);
            else
                faults_.push_back({key, "no part has a section \"" + std::string{name} + "\""});
        }
        return score;
    }

private:
    Section& sectionCalled(std::string_view name, const std::string& key) {
        Section& section = sections_[upperCase(name)];
        if (sections_.size() > mostSections) throw overLimit(key, mostSections, "section");
        return section;
    }

    void extend(Phrase& phrase, const Line& line, const std::string& key) {
        phrase.key = key;
        for (const Sign& sign : line.signs) {
            phrase.add(sign);
            notes_ += sign.keys.size();
        }
        checkSize(phrase.length, key);
    }

    void append(const Section& section, Score& score, const std::string& key) {
        const int end = score.length + section.length();
        for (std::size_t part = 0; part < score.parts.size(); ++part) {
            const Phrase& phrase = section.phrases[part];
            for (int start = score.length; phrase.length > 0 && start < end;
                 start += phrase.length) {
                notes_ += phrase.notes.size();
                checkSize(end, key);
                for (const Note& note : phrase.notes)
                    score.parts[part].push_back({start + note.start, note.length,
                                                 note.key + piece_.transpose, note.stress});
            }
        }
        score.length = end;
    }

    void checkSize(int pulses, const std::string& key) const {
        if (notes_ > mostNotes) throw overLimit(key, mostNotes, "note");
        if (pulses > mostMinutes * piece_.stepsAMinute * pulsesInStep)
            throw overLimit(key, mostMinutes, "minute");
    }

    static TooMuch overLimit(const std::string& key, std::size_t most, std::string_view noun) {
        return {{key, "takes the piece over the limit of " + counted(most, noun)}};
    }

    const Piece& piece_;
    RowFaults& faults_;
    std::string key_;
    std::map<std::string, Section> sections_; ///< By name, in capitals.
    std::size_t notes_{};
};

} // namespace

Score scoreOf(const Piece& piece, RowFaults& faults) {
    const std::size_t before = faults.size();
    Copyist copyist{piece, faults};
    Score score;
    try {
        for (std::size_t part = 0; part < piece.parts.size(); ++part)
            copyist.readPart(part);
        // A line that is lost would make faults of every length and name that depend on it.
        if (faults.size() == before) copyist.checkLengths();
        if (faults.size() == before) score = copyist.writtenOut();
    } catch (const TooMuch& stop) {
        faults.push_back(stop.fault);
    }
    if (faults.size() > before) score = {};
    return score;
}

} // namespace twinwake::music
