#include "elite/storage/scores.hpp"

#include "elite/storage/files.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace elite::storage {
namespace {

using nlohmann::json;

constexpr int scoresFormat = 1;
constexpr std::size_t largestScoresFile = 64 * kilobyte;

struct Scores {
    std::map<std::string, int> best;
    std::map<std::string, ScoreTable> tables;
};

int wholeNumber(const json& value, const std::filesystem::path& file, const std::string& place) {
    if (!value.is_number_unsigned() || value.get<std::uint64_t>() > INT32_MAX)
        throw FileError{file, place, "must be a whole number"};
    return value.get<int>();
}

ScoreTable readTable(const json& rows, const std::filesystem::path& file,
                     const std::string& place) {
    if (!rows.is_array()) throw FileError{file, place, "must be a list"};
    ScoreTable table;
    for (const json& row : rows) {
        const std::string at = place + "[" + std::to_string(table.size()) + "]";
        if (!row.contains("name") || !row["name"].is_string() || !row.contains("points") ||
            !row.contains("wave"))
            throw FileError{file, at, "must have a name, points and a wave"};
        table.push_back({row["name"].get<std::string>(),
                         wholeNumber(row["points"], file, at + ".points"),
                         wholeNumber(row["wave"], file, at + ".wave")});
    }
    std::ranges::stable_sort(table, std::greater{}, &Score::points);
    return table;
}

Scores readScores(const std::filesystem::path& file) {
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return {};
    Scores scores;
    try {
        const json whole = json::parse(readFile(file, largestScoresFile));
        if (const auto& format = whole.at("format"); !format.is_number() || format != scoresFormat)
            throw FileError{file, "format", "is not one that this version of the game can read"};
        const auto& best = whole.at("best");
        if (!best.is_object()) throw FileError{file, "best", "must be an object"};
        for (const auto& [game, score] : best.items())
            scores.best[game] = wholeNumber(score, file, "best." + game);

        const auto tables = whole.find("tables");
        if (tables == whole.end()) return scores;
        if (!tables->is_object()) throw FileError{file, "tables", "must be an object"};
        for (const auto& [game, rows] : tables->items())
            scores.tables[game] = readTable(rows, file, "tables." + game);
    } catch (const json::exception& error) {
        throw FileError{file, error.what()};
    }
    return scores;
}

void writeScores(const std::filesystem::path& file, const Scores& scores) {
    json whole{{"format", scoresFormat}, {"best", scores.best}};
    for (const auto& [game, table] : scores.tables)
        for (const Score& score : table)
            whole["tables"][game].push_back(
                {{"name", score.name}, {"points", score.points}, {"wave", score.wave}});
    writeFile(file, whole.dump(2, ' ', false, json::error_handler_t::replace) + '\n');
}

} // namespace

std::optional<int> bestScore(const DataFolder& data, const std::string& game) {
    const Scores scores = readScores(data.scores());
    const auto best = scores.best.find(game);
    return best == scores.best.end() ? std::nullopt : std::optional{best->second};
}

bool offerScore(const DataFolder& data, const std::string& game, int score) {
    Scores scores = readScores(data.scores());
    if (score <= scores.best[game]) return false;
    scores.best[game] = score;
    writeScores(data.scores(), scores);
    return true;
}

ScoreTable scoreTable(const DataFolder& data, const std::string& game) {
    return readScores(data.scores()).tables[game];
}

std::optional<std::size_t> placeIn(const ScoreTable& table, int points) {
    const auto place = static_cast<std::size_t>(std::ranges::count_if(
        table, [points](const Score& held) { return held.points >= points; }));
    return points > 0 && place < scoresInATable ? std::optional{place} : std::nullopt;
}

std::optional<std::size_t> enterScore(const DataFolder& data, const std::string& game,
                                      const Score& score) {
    Scores scores = readScores(data.scores());
    ScoreTable& table = scores.tables[game];
    const std::optional<std::size_t> place = placeIn(table, score.points);
    if (!place) return std::nullopt;
    table.insert(table.begin() + static_cast<std::ptrdiff_t>(*place), score);
    table.resize(std::min(table.size(), scoresInATable));
    writeScores(data.scores(), scores);
    return place;
}

} // namespace elite::storage
