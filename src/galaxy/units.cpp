#include "twinwake/galaxy/units.hpp"

namespace twinwake::galaxy {
namespace {

std::string withPoint(std::int64_t tenths) {
    if (tenths < 0) return '-' + withPoint(-tenths);
    std::string whole = std::to_string(tenths / 10);
    for (std::size_t group = whole.size(); group > 3; group -= 3)
        whole.insert(group - 3, ",");
    return whole + '.' + std::to_string(tenths % 10);
}

} // namespace

std::string figureOf(Credits money) {
    return withPoint(money.raw);
}

std::string figureOf(Leagues distance) {
    return withPoint(distance.raw);
}

} // namespace twinwake::galaxy
