#include "twinwake/galaxy/prose.hpp"

#include "twinwake/base/text.hpp"
#include "twinwake/math/random.hpp"

#include <utility>

namespace twinwake::galaxy {
namespace {

/// Takes from `text` all before its next placeholder, and that placeholder's name if there is one.
std::pair<std::string_view, std::optional<std::string_view>> nextPiece(std::string_view& text) {
    const std::size_t open = text.find('{');
    const std::size_t close = text.find('}', open);
    if (close == std::string_view::npos) return {std::exchange(text, {}), std::nullopt};
    const std::string_view piece = text.substr(0, close);
    text.remove_prefix(close + 1);
    return {piece.substr(0, open), piece.substr(open + 1)};
}

std::vector<std::string_view> placeholdersIn(std::string_view text) {
    std::vector<std::string_view> found;
    while (!text.empty())
        if (const auto name = nextPiece(text).second) found.push_back(*name);
    return found;
}

class ProseWriter {
public:
    ProseWriter(const Rows<Prose>& prose, std::uint64_t seed, std::span<const Word> words)
        : prose_{prose}, words_{words}, seed_{seed}, random_{Random::stream(seed)} {}

    std::string written(std::string_view text, int depth = 0) {
        // findFaults cannot see a circle that runs through the caller's words.
        if (depth > 2 * deepestProse || text.size() > budget_) return {};
        budget_ -= text.size();
        std::string result;
        while (!text.empty()) {
            const auto [plain, name] = nextPiece(text);
            result += plain;
            if (!name) continue;
            std::string filling = fillingFor(*name, depth + 1);
            if (!filling.empty() && !name->empty() && name->front() >= 'A' && name->front() <= 'Z')
                filling.front() = upperCase(filling.substr(0, 1)).front();
            result += filling;
        }
        return result;
    }

private:
    std::string fillingFor(std::string_view name, int depth) {
        for (const Word& word : words_)
            if (sameName(word.name, name))
                return word.expands ? written(word.text, depth) : word.text;
        const auto found = prose_.find(name);
        if (!found || prose_[*found].choices.empty()) return '{' + std::string{name} + '}';

        const auto& [id, choices, bit] = prose_[*found];
        const std::size_t choice = bit ? (seed_ >> *bit) % choices.size()
                                       : random_.below(static_cast<int>(choices.size()));
        return written(choices[choice], depth);
    }

    const Rows<Prose>& prose_;
    std::span<const Word> words_;
    std::uint64_t seed_;
    Random random_;
    std::size_t budget_ = 8 * longestProse;
};

bool bracesPair(std::string_view text) {
    bool open = false;
    for (const char c : text)
        if ((c == '{' || c == '}') && std::exchange(open, c == '{') == (c == '{')) return false;
    return !open;
}

std::string looseBrace(std::string_view text) {
    return "a brace has no partner in \"" + std::string{text} + '"';
}

/// Works out, once for each row, the most that it can come to.
class ProseSurvey {
public:
    ProseSurvey(const Rows<Prose>& prose, RowFaults& faults)
        : prose_{prose}, faults_{faults}, extents_(prose.size()) {}

    struct Extent {
        std::size_t length{};
        int depth{};
    };

    /// A row at fault counts as empty, so that those above it are not blamed too.
    Extent of(const Prose& row) {
        std::optional<Extent>& known = extents_[prose_.refTo(row).raw];
        if (known) return *known;
        if (const auto again = std::ranges::find(path_, &row); again != path_.end()) {
            const std::span circle{again, path_.end()};
            blame(row, "it leads back to itself: " + commaList(circle, &Prose::id) + ", " + row.id);
            return known.emplace();
        }
        if (std::ssize(path_) > deepestProse) return {.depth = deepestProse};

        path_.push_back(&row);
        const Extent most = greatestOf(row.choices);
        path_.pop_back();
        if (most.length > longestProse)
            blame(row, "it could come to more than " + std::to_string(longestProse) + " letters");
        else if (most.depth > deepestProse)
            blame(row, "placeholders go more than " + std::to_string(deepestProse) + " rows deep");
        else
            return known.emplace(most);
        return known.emplace();
    }

    void blame(const Prose& row, std::string cause) {
        faults_.push_back({"prose." + row.id + ".choices", std::move(cause)});
    }

private:
    Extent greatestOf(const std::vector<std::string>& choices) {
        Extent most{.depth = 1};
        for (const std::string& choice : choices) {
            std::size_t length = choice.size();
            for (const std::string_view name : placeholdersIn(choice)) {
                const auto inner = prose_.find(name);
                const Extent extent = inner ? of(prose_[*inner]) : Extent{};
                length += extent.length;
                most.depth = std::max(most.depth, extent.depth + 1);
            }
            most.length = std::max(most.length, length);
        }
        return most;
    }

    const Rows<Prose>& prose_;
    RowFaults& faults_;
    std::vector<std::optional<Extent>> extents_;
    std::vector<const Prose*> path_;
};

} // namespace

std::string expanded(const Rows<Prose>& prose, std::string_view text, std::uint64_t seed,
                     std::span<const Word> words) {
    return ProseWriter{prose, seed, words}.written(text);
}

void findFaults(const Rows<Prose>& prose, RowFaults& faults) {
    ProseSurvey survey{prose, faults};
    for (const Prose& row : prose) {
        if (row.choices.empty()) survey.blame(row, "it needs at least one choice");
        for (const std::string& choice : row.choices)
            if (!bracesPair(choice)) survey.blame(row, looseBrace(choice));
        survey.of(row);
    }
}

void findFaultsIn(const Rows<Prose>& prose, std::string_view text,
                  std::span<const std::string_view> words, const std::string& key,
                  RowFaults& faults) {
    if (!bracesPair(text)) return faults.push_back({key, looseBrace(text)});
    const std::string hint =
        words.empty() ? "" : ", nor one of these: " + commaList(words, std::identity{});

    std::vector<bool> reached(prose.size());
    std::vector<std::pair<std::string_view, const Prose*>> waiting{{text, nullptr}};
    while (!waiting.empty()) {
        const auto [next, owner] = waiting.back();
        waiting.pop_back();
        for (const std::string_view name : placeholdersIn(next)) {
            if (std::ranges::any_of(words, [&](auto word) { return sameName(word, name); }))
                continue;
            if (const auto row = prose.find(name); !row) {
                std::string cause = '{' + std::string{name} + '}';
                if (owner != nullptr) cause += ", in prose." + owner->id + ',';
                faults.push_back({key, cause.append(" is not a row of prose").append(hint)});
            } else if (!reached[row->raw]) {
                reached[row->raw] = true;
                for (const std::string& choice : prose[*row].choices)
                    waiting.emplace_back(choice, &prose[*row]);
            }
        }
    }
}

} // namespace twinwake::galaxy
