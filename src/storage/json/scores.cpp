#include "twinwake/storage/scores.hpp"

#include "json/json_reader.hpp"
#include "twinwake/files/folder.hpp"
#include "twinwake/storage/converters.hpp"

#include <algorithm>
#include <map>

namespace twinwake::storage {
namespace {

using nlohmann::json;

constexpr int scoresFormat = 1;
constexpr std::size_t largestScoresFile = 64 * kilobyte;

struct Scores {
    std::map<std::string, int> best;
    std::map<std::string, ScoreTable> tables;
};

int figureIn(const JsonValue& field) {
    return field.within(0, std::numeric_limits<int>::max());
}

ScoreTable tableIn(const JsonValue& rows) {
    ScoreTable table;
    for (const JsonValue& row : rows.elements())
        table.push_back({row["name"].text(), figureIn(row["points"]), figureIn(row["wave"])});
    std::ranges::stable_sort(table, std::greater{}, &Score::points);
    return table;
}

Scores readScores(const Library& library) {
    const std::filesystem::path file = library.data().scores();
    if (!isThere(file)) return {};
    const json document =
        parseJson(library.currentText(TextKind::Scores, file, largestScoresFile), file);
    const JsonValue in{document, file};
    in["format"].version(scoresFormat);

    Scores scores;
    for (const auto& [game, score] : in["best"].members())
        scores.best[game] = figureIn(score);
    if (const auto tables = in.find("tables"))
        for (const auto& [game, rows] : tables->members())
            scores.tables[game] = tableIn(rows);
    return scores;
}

void writeScores(const LockedFolder& folder, const DataFolder& data, const Scores& scores) {
    json whole{{"format", scoresFormat}, {"best", scores.best}};
    for (const auto& [game, table] : scores.tables)
        for (const Score& score : table)
            whole["tables"][game].push_back(
                {{"name", score.name}, {"points", score.points}, {"wave", score.wave}});
    folder.write({{data.scores().filename(),
                   whole.dump(2, ' ', false, json::error_handler_t::replace) + '\n'}});
}

} // namespace

std::optional<int> bestScore(const Library& library, const std::string& game) {
    const Scores scores = readScores(library);
    const auto best = scores.best.find(game);
    return best == scores.best.end() ? std::nullopt : std::optional{best->second};
}

bool offerScore(const Library& library, const std::string& game, int score) {
    const LockedFolder folder{library.data().root};
    Scores scores = readScores(library);
    if (score <= scores.best[game]) return false;
    scores.best[game] = score;
    writeScores(folder, library.data(), scores);
    return true;
}

ScoreTable scoreTable(const Library& library, const std::string& game) {
    return readScores(library).tables[game];
}

std::optional<std::size_t> placeIn(const ScoreTable& table, int points) {
    const auto place = static_cast<std::size_t>(std::ranges::count_if(
        table, [points](const Score& held) { return held.points >= points; }));
    return points > 0 && place < scoresInATable ? std::optional{place} : std::nullopt;
}

std::optional<std::size_t> enterScore(const Library& library, const std::string& game,
                                      const Score& score) {
    const LockedFolder folder{library.data().root};
    Scores scores = readScores(library);
    ScoreTable& table = scores.tables[game];
    const std::optional<std::size_t> place = placeIn(table, score.points);
    if (!place) return std::nullopt;
    table.insert(table.begin() + static_cast<std::ptrdiff_t>(*place), score);
    table.resize(std::min(table.size(), scoresInATable));
    writeScores(folder, library.data(), scores);
    return place;
}

} // namespace twinwake::storage
