#include "elite/storage/scores.hpp"

#include "elite/storage/files.hpp"

#include <nlohmann/json.hpp>

#include <map>

namespace elite::storage {
namespace {

constexpr int scoresFormat = 1;
constexpr std::size_t largestScoresFile = 64 * kilobyte;

using Scores = std::map<std::string, int>;

Scores readScores(const std::filesystem::path& file) {
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return {};
    Scores scores;
    try {
        const auto json = nlohmann::json::parse(readFile(file, largestScoresFile));
        if (const auto& format = json.at("format"); !format.is_number() || format != scoresFormat)
            throw FileError{file, "format", "is not one that this version of the game can read"};
        const auto& best = json.at("best");
        if (!best.is_object()) throw FileError{file, "best", "must be an object"};
        for (const auto& [game, score] : best.items()) {
            if (!score.is_number_unsigned() || score.get<std::uint64_t>() > INT32_MAX)
                throw FileError{file, "best." + game, "must be a whole number of points"};
            scores[game] = score.get<int>();
        }
    } catch (const nlohmann::json::exception& error) {
        throw FileError{file, error.what()};
    }
    return scores;
}

} // namespace

std::optional<int> bestScore(const DataFolder& data, const std::string& game) {
    const Scores scores = readScores(data.scores());
    const auto best = scores.find(game);
    return best == scores.end() ? std::nullopt : std::optional{best->second};
}

bool offerScore(const DataFolder& data, const std::string& game, int score) {
    Scores scores = readScores(data.scores());
    if (score <= scores[game]) return false;
    scores[game] = score;
    const nlohmann::json json{{"format", scoresFormat}, {"best", scores}};
    writeFile(data.scores(), json.dump(2) + '\n');
    return true;
}

} // namespace elite::storage
