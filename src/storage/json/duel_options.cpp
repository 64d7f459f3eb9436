#include "twinwake/storage/duel_options.hpp"

#include "json/json_codec.hpp"
#include "twinwake/files/folder.hpp"
#include "twinwake/game/match.hpp"
#include "twinwake/storage/converters.hpp"

namespace twinwake::storage {
namespace {

constexpr int duelFormat = 2;
constexpr std::size_t largestDuelFile = 64 * kilobyte;
constexpr int mostRecharge = 3;

/// Reads a set-up whose rows may since have gone.
class DuelReader {
public:
    DuelReader(const Library& library, const game::Content& content)
        : library_{library}, content_{content} {}

    [[nodiscard]] DuelOptions read(const JsonValue& in) const {
        in["format"].version(duelFormat);
        DuelOptions options = defaultDuelOptions(content_);
        options.ruleSet = ruleSetIn(in["rules"]);
        options.bestOf = in["best_of"].within(1, game::matchLengths.back());
        if (options.bestOf % 2 == 0) throw in["best_of"].error("must be odd");
        takeRow(in["arena"], IdKind::Arena, options.arena);
        if (const auto given = in.find("mode")) {
            const auto mode = content_.arena.modes.find(given->text());
            if (mode && content_.arena.modes[*mode].versus) options.mode = *mode;
        }
        options.teams = in["teams"].choice<Teams>();
        options.friendlyFire = in["friendly_fire"].flag();
        options.showComputers = in["show_computers"].flag();
        for (const JsonValue& seat : in["seats"].elements(2, flight::maxSeats))
            addSeat(seat, options);
        return options;
    }

private:
    void addSeat(const JsonValue& in, DuelOptions& options) const {
        const std::size_t seat = options.crew.size();
        JsonReader{}.read(in["computer"], addTo(options.crew));
        flight::Loadout& kit = options.loadouts[seat];
        takeRow(in["hull"], IdKind::Hull, kit.hull);
        if (Ref<flight::Weapon> weapon; takeRow(in["weapon"], IdKind::Weapon, weapon))
            kit.weapons = flight::frontAndRear(weapon);
        if (const auto recharge = in.find("recharge"))
            kit.recharge = flight::Energy::of(recharge->within(1, mostRecharge));
        kit.missiles = in["missiles"].within(0, flight::maxMissiles);
        kit.jammer = in["jammer"].flag();
        options.hitsToWin[seat] = in["hits_to_win"].within(0, game::mostHitsToWin);
    }

    /// The id as it stands, then the one that has taken its place.
    [[nodiscard]] std::array<std::string, 2> idsIn(const JsonValue& in, IdKind kind) const {
        return {in.text(), library_.converters().currentId(kind, in.text()).value_or("")};
    }

    /// Leaves `ref` as it is, and says so, if duels offer no such row.
    template <class Row>
    bool takeRow(const JsonValue& in, IdKind kind, Ref<Row>& ref) const {
        const Rows<Row>& rows = game::rowsOf<Row>(content_);
        for (const std::string& id : idsIn(in, kind)) {
            const std::optional<Ref<Row>> found = rows.find(id);
            if (!found) continue;
            if constexpr (requires { &Row::inDuels; })
                if (!rows[*found].inDuels) continue;
            ref = *found;
            return true;
        }
        return false;
    }

    [[nodiscard]] std::string ruleSetIn(const JsonValue& in) const {
        for (const std::string& id : idsIn(in, IdKind::RuleSet))
            for (const packs::RuleSetName& set : library_.catalogue().ruleSets(content_.recipe))
                if (sameName(set.id, id)) return set.id;
        return library_.edition().ruleSet;
    }

    const Library& library_;
    const game::Content& content_;
};

OrderedJson seatOf(const DuelOptions& options, std::size_t seat, const JsonWriter& writer) {
    const flight::Loadout& kit = options.loadouts[seat];
    const auto weapon = kit.weapons[flight::View::Front];
    return {{"computer", writer.write(options.crew[seat])},
            {"hull", writer.write(kit.hull)},
            {"weapon", weapon ? writer.write(*weapon) : OrderedJson("")},
            {"recharge", std::clamp<int>(kit.recharge.whole(), 1, mostRecharge)},
            {"missiles", kit.missiles},
            {"jammer", kit.jammer},
            {"hits_to_win", options.hitsToWin[seat]}};
}

} // namespace

DuelOptions defaultDuelOptions(const game::Content& content) {
    DuelOptions options{.arena = content.arena.duel.firstArena, .mode = content.arena.duel.mode};
    options.loadouts.fill(content.flight.loadout);
    return options;
}

DuelOptions loadDuelOptions(const Library& library, const game::Content& content) {
    const std::filesystem::path file = library.data().duel();
    if (!isThere(file)) return defaultDuelOptions(content);
    const nlohmann::json document =
        parseJson(library.currentText(TextKind::DuelOptions, file, largestDuelFile), file);
    return DuelReader{library, content}.read({document, file});
}

void saveDuelOptions(const DuelOptions& options, const Library& library,
                     const game::Content& content) {
    if (loadDuelOptions(library, content) == options) return;
    const JsonWriter writer{&content};
    OrderedJson whole{{"format", duelFormat},
                      {"rules", options.ruleSet},
                      {"best_of", options.bestOf},
                      {"arena", writer.write(options.arena)},
                      {"mode", writer.write(options.mode)},
                      {"teams", nameOf(options.teams)},
                      {"friendly_fire", options.friendlyFire},
                      {"show_computers", options.showComputers}};
    for (std::size_t seat = 0; seat < options.crew.size(); ++seat)
        whole["seats"].push_back(seatOf(options, seat, writer));
    writeFile(library.data().duel(), whole.dump(2) + '\n');
}

} // namespace twinwake::storage
