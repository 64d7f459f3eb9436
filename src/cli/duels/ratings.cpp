#include "duels/ratings.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

namespace twinwake::cli {
namespace {

using Matrix = std::vector<std::vector<double>>;

/// By Gauss–Jordan elimination. It must be positive definite, so no pivot is zero.
void invert(Matrix& matrix) {
    for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
        const double scale = 1 / std::exchange(matrix[pivot][pivot], 1);
        for (double& cell : matrix[pivot])
            cell *= scale;
        for (std::size_t row = 0; row < matrix.size(); ++row) {
            if (row == pivot) continue;
            const double factor = std::exchange(matrix[row][pivot], 0);
            for (std::size_t column = 0; column < matrix.size(); ++column)
                matrix[row][column] -= factor * matrix[pivot][column];
        }
    }
}

/// One step of Newton's method on log strengths. Gives its size, and leaves in `spread` their
/// covariance, plus 1/n in each cell: that term pins their sum at zero.
double improve(std::vector<double>& strengths, const game::Standings& standings, Matrix& spread) {
    const std::size_t count = strengths.size();
    std::vector<double> surprise(count);
    spread.assign(count, std::vector(count, 1 / static_cast<double>(count)));
    for (std::size_t one = 0; one < count; ++one) {
        for (std::size_t other = 0; other < count; ++other) {
            if (other == one) continue;
            const game::Record record = standings.against(one, other);
            const double games = record.games() + 1;
            const double chance = 1 / (1 + std::exp(strengths[other] - strengths[one]));
            surprise[one] += record.wins + (record.draws + 1) / 2.0 - games * chance;
            spread[one][one] += games * chance * (1 - chance);
            spread[one][other] -= games * chance * (1 - chance);
        }
    }
    invert(spread);
    double largest = 0;
    for (std::size_t one = 0; one < count; ++one) {
        const double step =
            std::inner_product(surprise.begin(), surprise.end(), spread[one].begin(), 0.0);
        strengths[one] += step;
        largest = std::max(largest, std::abs(step));
    }
    return largest;
}

} // namespace

std::vector<Rating> ratingsOf(const game::Standings& standings) {
    constexpr double pointsPerUnit = 400 / std::numbers::ln10;
    constexpr int mostSteps = 100;
    const std::size_t count = standings.contenders();
    std::vector<double> strengths(count);
    Matrix spread;
    for (int step = 0; step < mostSteps; ++step)
        if (improve(strengths, standings, spread) < 1e-9) break;

    std::vector<Rating> ratings(count);
    for (std::size_t one = 0; one < count; ++one)
        ratings[one] = {1'500 + pointsPerUnit * strengths[one],
                        1.96 * pointsPerUnit *
                            std::sqrt(spread[one][one] - 1 / static_cast<double>(count))};
    return ratings;
}

} // namespace twinwake::cli
