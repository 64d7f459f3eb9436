#include "support/content.hpp"

#include "support/files.hpp"
#include "twinwake/galaxy/market.hpp"

#include <map>

namespace twinwake::test {
namespace {

/// The heading has a file of its own, so that lines are numbered as the test wrote them.
void writeTestPack(const ScratchFolder& folder, std::string_view toml) {
    folder.write("pack.toml", "version = 1\nid = \"test\"\ntitle = \"A test\"\n");
    folder.write("test.toml", toml);
}

} // namespace

const packs::Catalogue& builtInPacks() {
    static const packs::Catalogue catalogue;
    return catalogue;
}

const game::Content& contentOf(const game::Recipe& recipe) {
    static std::vector<game::SharedContent> kept;
    const game::SharedContent content = builtInPacks().content(recipe);
    if (std::ranges::count(kept, content) == 0) kept.push_back(content);
    return *content;
}

const game::Content& standard() {
    static const game::Content& content = contentOf({});
    return content;
}

const game::Content& classic() {
    static const game::Content& content = contentOf({.ruleSet = "classic"});
    return content;
}

const game::Content& withPack(std::string_view toml, std::string_view ruleSet) {
    static std::map<std::pair<std::string, std::string>, game::SharedContent> kept;
    game::SharedContent& content = kept[{std::string{toml}, std::string{ruleSet}}];
    if (!content) {
        const ScratchFolder folder;
        writeTestPack(folder, toml);
        const packs::Catalogue catalogue{{.added = {folder.path()}}};
        content = catalogue.content({.packs = {"test"}, .ruleSet = std::string{ruleSet}});
    }
    return *content;
}

std::string faultsOf(std::string_view toml) {
    const ScratchFolder folder;
    writeTestPack(folder, toml);
    std::string lines;
    for (const packs::Fault& fault : builtInPacks().check(folder.path()))
        lines.append(fault.reason()).append("\n");
    return lines;
}

std::string briefCupPack() {
    std::string pack = "[cup]\nrounds = 2\ndeciders = 0\n[duel]\ncountdown_seconds = 0\n"
                       "time_limit_seconds = 1\novertime_seconds = 0\n";
    for (const game::PlayMode& mode : standard().arena.modes)
        if (mode.clock) pack += "[modes." + mode.id + "]\nclock_seconds = 2\n";
    return pack;
}

game::SharedContent shared(const game::Content& content) {
    return {game::SharedContent{}, &content}; // Owns nothing.
}

int countFlying(const flight::World& world, Ref<flight::Hull> hull) {
    return static_cast<int>(std::ranges::count_if(world.ships, [hull](const flight::Ship& ship) {
        return ship.flying() && ship.hull == hull;
    }));
}

galaxy::Prices pricesOf(const galaxy::Rules& rules, Ref<galaxy::Economy> economy,
                        std::uint8_t fluctuation) {
    galaxy::Prices prices;
    for (const galaxy::Goods& row : rules.goods) {
        const Ref<galaxy::Goods> goods = rules.goods.refTo(row);
        prices[goods] = priceOf(rules, goods, economy, fluctuation);
    }
    return prices;
}

} // namespace twinwake::test
