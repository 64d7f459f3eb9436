#include "missions/gossip.hpp"

#include "twinwake/game/missions.hpp"

namespace twinwake::game {
namespace {

struct Talk {
    galaxy::SystemId at;
    std::string_view words;
    std::optional<galaxy::SystemId> leadsTo;
};

constexpr galaxy::SystemId arexe{1, 28};
constexpr galaxy::SystemId errius{2, 253};
constexpr galaxy::SystemId inbibe{2, 79};
constexpr galaxy::SystemId ausar{2, 53};
constexpr galaxy::SystemId usleri{2, 118};

constexpr auto trail = std::to_array<Talk>({
    {{1, 150},
     "The yard has a new gate and a new guard. The old guard says that the Constrictor "
     "was last seen at Reesdice.",
     reesdice},
    {reesdice,
     "A ship like no other left here without paying its berth. It filed a course for "
     "Arexe.",
     arexe},
    {arexe, "The outfitter sold a galactic hyperdrive to a nervous customer with a very odd "
            "ship. They used it before the receipt had printed."},
    {errius,
     "A strange warship skimmed our sun for fuel rather than show its face in the "
     "station. It left for Inbibe.",
     inbibe},
    {inbibe,
     "A trader at the bar was jumped by an unknown ship at Ausar, and swears that his "
     "lasers only polished it.",
     ausar},
    {ausar,
     "Four pirates picked on a lone stranger here. The stranger went on to Usleri. The "
     "pirates went on in several directions.",
     usleri},
    {usleri,
     "Nobody here will take a cargo to Orarra. The ship you are asking about has settled "
     "in there.",
     orarra},
    {orarra, "Something is hunting in this system, well away from the station, and nothing that "
             "meets it comes back. Go out and be seen."},
    {{3, 101}, "No one in this galaxy has heard of your Constrictor. You have come one too far."},
});

/// In galaxy 2.
constexpr std::array pointingToErrius{3, 5, 16, 26, 32, 68, 106, 107, 162, 164, 184, 192, 220};
constexpr auto rumoursOfErrius =
    names("The dockers say that a warship with no markings has turned up at Errius.",
          "Ask about stolen prototypes here and people glance at the chart, roughly at Errius.",
          "A freighter just in from Errius reports a ship there that is in no catalogue.");

constexpr auto localColour = std::to_array<Talk>({
    {{1, 211},
     "The colonists of Teorge hold that they are the only real people in the galaxy. "
     "They are very nice about it."},
    {{3, 100}, "Arredi announces a great new attraction every year. It is always coming soon."},
    {{3, 41}, "Anreer has voted to be left out of all travel guides. This entry is under appeal."},
});

std::optional<Talk> talkAt(std::span<const Talk> list, galaxy::SystemId system) {
    const auto found = std::ranges::find(list, system, &Talk::at);
    return found == list.end() ? std::nullopt : std::optional{*found};
}

std::optional<Talk> newsAt(galaxy::SystemId system) {
    if (system.galaxy == orarra.galaxy &&
        std::ranges::binary_search(pointingToErrius, system.index))
        return Talk{
            system,
            rumoursOfErrius[static_cast<std::size_t>(system.index) % rumoursOfErrius.size()],
            errius};
    return talkAt(trail, system);
}

std::optional<Talk> talkFor(const Commander& commander) {
    if (auto colour = talkAt(localColour, commander.system)) return colour;
    return commander.mission == Mission::Hunting ? newsAt(commander.system) : std::nullopt;
}

/// Its place in `trail`. The rumours of galaxy 2 stand level with the last stop in galaxy 1.
std::ptrdiff_t progressAt(galaxy::SystemId system) {
    const galaxy::SystemId stop = talkAt(trail, system) ? system : arexe;
    return std::ranges::find(trail, stop, &Talk::at) - trail.begin();
}

} // namespace

void followTrail(Commander& commander) {
    const galaxy::SystemId here = commander.system;
    if (commander.mission != Mission::Hunting)
        commander.trail.reset();
    else if (here.galaxy <= orarra.galaxy && newsAt(here) &&
             (!commander.trail || progressAt(here) >= progressAt(*commander.trail)))
        commander.trail = here;
}

std::optional<Lead> latestLead(const Commander& commander) {
    const std::optional<Talk> news = commander.trail ? newsAt(*commander.trail) : std::nullopt;
    if (!news || commander.mission != Mission::Hunting) return std::nullopt;
    return Lead{news->at, news->words, news->at == orarra ? orarra : news->leadsTo};
}

std::optional<std::string> gossipFor(const Commander& commander) {
    const std::optional<Talk> talk = talkFor(commander);
    return talk ? std::optional{std::string{talk->words}} : std::nullopt;
}

std::optional<galaxy::SystemId> leadFor(const Commander& commander) {
    return talkFor(commander).value_or(Talk{}).leadsTo;
}

} // namespace twinwake::game
