#include "twinwake/game/missions.hpp"

namespace twinwake::game {
namespace {

constexpr std::string_view fleetSecurity = "Navy Fleet Security";
constexpr std::string_view intelligence = "Naval Intelligence";

Message huntOrders(const Commander& commander) {
    const std::string lead =
        commander.system.galaxy == 1
            ? "A tug pilot saw it at Reesdice. Start there, and listen to the talk wherever you "
              "dock."
            : "It has crossed to galaxy 2, and there we lost it. Listen to the talk wherever you "
              "dock.";
    return {"The Constrictor",
            fleetSecurity,
            {"Commander " + commander.name +
                 ": the Navy owns one Constrictor. Until lately it knew where. Someone walked into "
                 "the yard at Xeer with a clipboard and flew out in the prototype. We would rather "
                 "see it in pieces than for sale, and your record suggests that you can oblige.",
             "Its shields shrug off every laser but the military kind, an energy bomb will not "
             "scratch it, and it carries an E.C.M. " +
                 lead},
            flight::ShipType::Constrictor};
}

} // namespace

Message messageOf(Briefing briefing, const Commander& commander) {
    switch (briefing) {
    case Briefing::Hunt: return huntOrders(commander);
    case Briefing::HuntReward:
        return {
            "A debt settled",
            fleetSecurity,
            {"The wreckage has been counted and it adds up to one Constrictor. Officially there "
             "never was such a ship, so nobody has paid you 5,000 credits for it, or added 256 "
             "kills to your record. Keep your hand in. We have your number."}};
    case Briefing::Summons:
        return {"A quiet word",
                intelligence,
                {"Fleet Security speaks well of you, which is unlike them. We have a parcel that "
                 "must not travel in a Navy hull. Come to Ceerdi and dock as any trader would. It "
                 "is an anarchy, so arrive armed."}};
    case Briefing::Plans:
        return {"The Thargoid plans",
                intelligence,
                {"While you were paying your berth, a mechanic hid a data crystal in your ship. It "
                 "maps the defences of the Thargoids' home worlds. They hear everything that we "
                 "transmit, so it has to go by hand.",
                 "Take it to our base at Birera, nine jumps away at the least. It needs no room in "
                 "the hold and will follow you into an escape pod. We are almost sure that nobody "
                 "saw the mechanic."},
                flight::ShipType::Thargoid};
    case Briefing::PlansReward: break;
    }
    return {"Special delivery",
            intelligence,
            {"The crystal is safe. From the state of your paintwork, somebody did see the "
             "mechanic, and we are sorry. There is no budget for couriers who do not exist, so our "
             "engineers have mislaid a naval energy unit in your ship. It charges three times as "
             "fast as the standard one. Your record gains 256 kills."}};
}

} // namespace twinwake::game
