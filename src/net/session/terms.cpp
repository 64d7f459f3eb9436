#include "session/terms.hpp"

#include "twinwake/base/unicode.hpp"
#include "twinwake/game/recording.hpp"

#include <fmt/format.h>

namespace twinwake::net {
namespace {

const std::string* packOnlyIn(const Terms& one, const Terms& other) {
    for (const std::string& pack : one.packs)
        if (std::ranges::count(other.packs, pack) == 0) return &pack;
    return nullptr;
}

std::string wordsForDifference(const Terms& host, const Terms& guest) {
    if (host.version != guest.version || host.simulation != guest.simulation)
        return fmt::format("the host has version {} (simulation {}), and the guest {} ({})",
                           host.version, host.simulation, guest.version, guest.simulation);
    if (const std::string* pack = packOnlyIn(host, guest))
        return fmt::format("the host plays with the pack \"{}\", and the guest does not", *pack);
    if (const std::string* pack = packOnlyIn(guest, host))
        return fmt::format("the guest plays with the pack \"{}\", and the host does not", *pack);
    if (host.ruleSet != guest.ruleSet)
        return fmt::format("the host plays the \"{}\" rules, and the guest \"{}\"", host.ruleSet,
                           guest.ruleSet);
    if (host.fingerprint == guest.fingerprint) return {};
    if (host.houseRules && guest.houseRules) return "their rules files are not the same";
    if (host.houseRules || guest.houseRules)
        return fmt::format("the {} has a rules file that changes the \"{}\" rules",
                           host.houseRules ? "host" : "guest", host.ruleSet);
    if (host.packs.empty()) return "they were built from different sources";
    return "their copies of the packs are not the same: " + commaList(host.packs, std::identity{});
}

} // namespace

Terms termsOf(const game::Content& content) {
    Terms terms{.version = TWINWAKE_VERSION,
                .simulation = game::simulationVersion,
                .ruleSet = content.recipe.ruleSet,
                .houseRules = !content.recipe.overrides.empty(),
                .fingerprint = hashOf(content)};
    for (const std::string& pack : content.recipe.packs)
        terms.packs.add(pack);
    return terms;
}

std::optional<std::string> differenceBetween(const Terms& host, const Terms& guest) {
    const std::string words = wordsForDifference(host, guest);
    return words.empty() ? std::nullopt : std::optional{printable(words)};
}

} // namespace twinwake::net
