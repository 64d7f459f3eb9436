#include "career/flight_screen.hpp"

#include "career/career_flight.hpp"
#include "career/career_view.hpp"
#include "career/descent_screen.hpp"
#include "career/passage_screen.hpp"
#include "common/services.hpp"
#include "play/interruption.hpp"
#include "play/pause_menu.hpp"
#include "station/ship_screens.hpp"
#include "twinwake/game/station.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"

namespace twinwake::ui {
namespace {

using flight::SeatIndex;
using game::commandersSeat;
using game::Phase;

constexpr float hurriedPace = 10;
constexpr Ticks relightingShownFor = seconds(4);
constexpr Ticks skipLength = seconds(1) / 2;
/// Until then, a thumb that is still on the trigger does not dismiss the news.
constexpr Ticks mourning = seconds(2);

bool endsALane(const game::Story& story) {
    const auto* news = std::get_if<game::JobNews>(&story);
    return std::holds_alternative<game::Arrived>(story) ||
           std::holds_alternative<game::LedAstray>(story) ||
           (news != nullptr && *news == game::JobNews::InDarkLane);
}

std::string wordsFor(const game::Toll& toll, const game::Content& content) {
    std::vector<std::string> lots;
    for (const Ref<game::Goods> kind : content.chart.goods)
        if (const game::Goods& goods = content.galaxy.goods[kind]; toll.goods[kind] > 0)
            lots.push_back(amountOf(goods, toll.goods[kind]) + " of " + lowerCase(goods.title));
    return lots.empty() ? content.chart.textOf(toll.cash) : commaList(lots, std::identity{});
}

bool isSteering(const flight::Controls& controls) {
    constexpr int tremor = 10;
    return std::abs(controls.roll) > tremor || std::abs(controls.pitch) > tremor;
}

} // namespace

std::unique_ptr<Screen> makeCareerFlight(Frame& frame, Services& services,
                                         std::shared_ptr<LiveGame> career) {
    return std::make_unique<FlightScreen>(frame, services, std::move(career));
}

MenuRow giveUpFlight(Frame& frame, const std::string& label, const std::function<void()>& leave) {
    static constexpr auto loss =
        "Everything since the launch is lost. A tow costs money and the cargo.";
    const auto ask = [&frame, label, leave] {
        frame.open<MenuDialogue>("Give up this flight?", loss,
                                 MenuRows{action("Keep flying", {}), action(label, leave)});
    };
    return action(label, ask, loss);
}

FlightScreen::FlightScreen(Frame& host, Services& shared, std::shared_ptr<LiveGame> career)
    : CockpitScreen{host, shared, std::move(career)} {
    musterWingmen(frame, live());
    seatCommander();
    musterWingmen(frame, live());
    live().view.viewers = seatsTaken(this->career());
    live().view.restart(live().runner().game());
}

void FlightScreen::onTop() {
    CockpitScreen::onTop();
    const Seats before = std::exchange(live().view.viewers, seatsTaken(career()));
    if (live().view.viewers.size() < before.size()) say("A wingman has left.");
    plan_.jump = jumpTarget(career(), content());
    plan_.stranded = isStranded(career().commander, content());
    if (const bool wanted = services->preferences.settings.wingmanFriendlyFire;
        wanted != career().world.conditions.friendlyFire)
        live().apply<game::Career>(game::SetFriendlyFire{wanted});
    if (!std::exchange(launched_, true))
        frame->open<PassageScreen>(Passage::Launch, "Leaving " + whereIs(career(), content()));
}

float FlightScreen::pace() const {
    // Nobody can aim at ten times the speed, so time slows for as long as they steer.
    return plan_.hurrying && !steering_ ? hurriedPace : 1;
}

bool FlightScreen::report(const game::WhyNot& refusal) {
    if (refusal) say(sentenceFor(*refusal, content()), commandersSeat);
    frame->sound.play(refusal ? audio::Cue::Refuse : audio::Cue::MenuAccept);
    return !refusal;
}

bool FlightScreen::order(const game::CareerCommand& command) {
    if (!report(live().apply<game::Career>(command))) return false;
    followNews();
    return true;
}

game::WhyNot FlightScreen::whyNot(const game::CareerCommand& command) const {
    return game::whyNot(career(), command, content());
}

void FlightScreen::skip() {
    if (!whyNot(game::Skip{})) live().view.restart(live().runner().game());
    if (!order(game::Skip{})) return;
    plan_.hurrying = false;
    skip_.start(skipLength);
    frame->sound.play(audio::Cue::Jump);
}

void FlightScreen::reachForLifeboat() {
    if (inExtremity(career()) || whyNot(game::TakeToLifeboat{}))
        order(game::TakeToLifeboat{});
    else
        pressCatch(input::Action::Lifeboat, "abandon ship");
}

void FlightScreen::reachForCrossing() {
    // Its key is also the harbour's "next step", so without the means it says nothing.
    if (!can(career().commander, game::Ability::Crossing, content())) return;
    if (const game::WhyNot refusal = whyNot(game::StartCrossing{}))
        report(refusal);
    else
        pressCatch(input::Action::Crossing, "leave this reach");
}

void FlightScreen::pressCatch(input::Action control, std::string_view purpose) {
    catch_.press(control);
    say(fmt::format("Hold {} to {}.", frame->input.label(control, commandersSeat), purpose),
        commandersSeat);
}

void FlightScreen::holdCatch() {
    if (const auto control = catch_.step(frame->input, commandersSeat))
        order(control == input::Action::Lifeboat ? game::CareerCommand{game::TakeToLifeboat{}}
                                                 : game::StartCrossing{});
}

void FlightScreen::takeCommands() {
    using input::Action;
    const auto pressed = [this](Action action) {
        return frame->input.pressed(action, commandersSeat);
    };
    if (pressed(Action::Jump)) order(game::StartJump{});
    if (pressed(Action::Crossing)) reachForCrossing();
    if (pressed(Action::HarbourPilot)) order(game::ToggleHarbourPilot{});
    if (pressed(Action::Lifeboat)) reachForLifeboat();
    if (pressed(Action::AccelerateTime))
        plan_.hurrying = !plan_.hurrying && report(whyNotHurry(career(), content()));
    const bool skippingOn = frame->input.held(Action::Skip, commandersSeat) && !skip_.running() &&
                            !whyNot(game::Skip{});
    if (pressed(Action::Skip) || skippingOn) skip();
    if (const std::optional<Tab> tab = tabAskedFor(frame))
        frame->screens.open(makeShipScreens(frame, shareLive(), *tab));
}

void FlightScreen::welcome(const std::optional<Enlistment>& joiner) {
    if (!joiner || !report(joiner->refusal)) return;
    live().view.viewers = seatsTaken(career());
    plan_.hurrying = false;
    say(fmt::format("Player {} is on the skipper's wing.", joiner->seat + 1));
}

void FlightScreen::watchForDemand() {
    const std::optional<game::Toll> toll = tollAsked(career(), content());
    if (!toll) demandPut_ = false;
    if (!toll || frame->screens.changing() || std::exchange(demandPut_, true)) return;
    plan_.hurrying = false;
    const auto answer = [this](bool pay) {
        return [this, pay] { order(game::AnswerDemand{pay}); };
    };
    const game::Encounter& encounter =
        content().career.encounters[career().encounters.affair.encounter.value()];
    frame->open<Interruption>(
        "A toll", encounter.hail + "\nThey want " + wordsFor(*toll, content()) + ".",
        MenuRows{action("Pay", answer(true), "They will go away, and think the better of you."),
                 action("Refuse", answer(false), "They will attack, and each has a price on it.")});
}

void FlightScreen::watchForDescent() {
    const game::WhyNot refusal = whyNot(game::Descend{});
    if (refusedFor(refusal, game::Hindrance::TooFarToDescend)) descentOffered_ = false;
    if (refusal || frame->screens.changing() || !career().marks.empty() ||
        std::exchange(descentOffered_, true))
        return;
    plan_.hurrying = false;
    offerDescent(frame, services, shareLive(), [this] { resumeOrbit(); });
}

void FlightScreen::resumeOrbit() {
    live().view.viewers = seatsTaken(career());
    say("Back in orbit.");
    // It shares its keys with the lander's thrust, which has just been held for the whole climb.
    frame->input.ignoreWhileHeld(input::Action::Faster);
}

void FlightScreen::beforeTicks(float /*elapsedSeconds*/) {
    if (career().phase == Phase::Flying) {
        takeCommands();
        welcome(admitWingman(frame, live()));
        watchForDemand();
        watchForDescent();
    } else if (sinceLoss_ >= mourning && frame->pressed(input::MenuAction::Accept)) {
        frame->screens.close(*this);
    }
}

void FlightScreen::watchTheClock() {
    if (!plan_.hurrying || career().world.tick % beats(1) != Ticks{}) return;
    const game::WhyNot refusal = whyNotHurry(career(), content());
    if (!refusal) return;
    plan_.hurrying = false;
    if (career().phase != Phase::Flying) return;
    say("Real time. " + sentenceFor(*refusal, content()));
    frame->sound.play(audio::Cue::Message);
}

void FlightScreen::followNews() {
    for (const game::News& news : live().events().news) {
        // The tower is never dead ahead, so its appearing is the pilot's cue to steer.
        if (std::holds_alternative<game::TowerInSight>(news.story) && !career().harbourPilot)
            plan_.hurrying = false;
        if (const auto* job = std::get_if<game::JobNews>(&news.story);
            job != nullptr && *job == game::JobNews::LaneRelit)
            relit_.start(relightingShownFor);
        if (endsALane(news.story)) {
            plan_ = {.inbound = true};
            live().view.restart(live().runner().game());
            frame->open<PassageScreen>(Passage::Lane, "On the lane");
        }
        tell(news);
    }
    if (career().phase != Phase::Docked) return;
    std::string caption = "Coming alongside at " + whereIs(career(), content());
    if (pilotage() > game::Credits{})
        caption += " · pilot's fee " + content().chart.textOf(pilotage());
    frame->replace<PassageScreen>(*this, Passage::Docking, caption);
}

void FlightScreen::beforeTick(flight::SeatControls& people) {
    steering_ = std::ranges::any_of(people, isSteering);
    holdCatch();
}

void FlightScreen::afterTick() {
    followNews();
    watchTheClock();
    skip_.step();
    relit_.step();
    if (career().countdown && career().countdown->left % seconds(1) == Ticks{})
        frame->sound.play(audio::Cue::Countdown);
    if (career().phase != Phase::Lost) return;
    if (sinceLoss_ == Ticks{}) frame->sound.play(audio::Cue::Lose);
    sinceLoss_ += oneTick;
}

MenuRows FlightScreen::pauseRows() {
    MenuRows rows;
    if (career().phase == Phase::Flying) {
        rows = wingmanRows(frame, services, live(), [this](input::Device device) {
            welcome(enlist(frame, live(), device));
        });
        rows.insert(
            seatsTaken(career()).size() > 1 ? rows.end() : rows.begin(),
            {action(
                 "Charts and papers",
                 [this] {
                     frame->screens.open(makeShipScreens(frame, shareLive(), Tab::LocalChart));
                 },
                 "The ship's own screens, where you can set a course."),
             settingSwitch(services->preferences, "prompts",
                           services->preferences.settings.flightPrompts,
                           "The cockpit says what to do next, and which control does it.")});
    }
    if (!whyNot(game::Descend{}))
        rows.push_back(action("Descend to the planet", [this] {
            descentOffered_ = false;
            frame->screens.close(frame->screens.top());
        }));
    const auto giveUp = [this] { frame->screens.close(*this); };
    const auto quit = [this] { frame->screens.backToTitle(); };
    const auto wayOut = [this](const char* label, const std::function<void()>& leave) {
        return career().loss ? action(label, leave) : giveUpFlight(frame, label, leave);
    };
    rows.push_back(wayOut(
        needsTow(career(), content()) ? "Call for a tow" : "Go back to the last docking", giveUp));
    rows.push_back(wayOut("Quit to the title", quit));
    return rows;
}

Card FlightScreen::card() const {
    using enum input::Action;
    static const std::vector<CardLine> lines = [] {
        std::vector<CardLine> all{combatCard().begin(), combatCard().end()};
        all.insert(all.end(), {{"Take the lane", Jump},
                               {"Skip ahead", Skip},
                               {"Speed up time", AccelerateTime},
                               {"Charts and papers", ShipScreens},
                               {"Harbour pilot", HarbourPilot},
                               {"Flare", Flare},
                               {"Lifeboat", Lifeboat},
                               {"Crossing", Crossing}});
        for (CardLine& line : std::span{all}.subspan(combatCard().size()))
            line.onlyFor = commandersSeat;
        return all;
    }();
    return lines;
}

bool FlightScreen::showsPrompts() const {
    return services->preferences.settings.flightPrompts;
}

Prompt FlightScreen::promptFor(SeatIndex seat) const {
    const Prompter prompter = prompterFor(seat);
    return seat == commandersSeat ? prompter.forCommander(plan_) : prompter.forWingman(plan_);
}

Label FlightScreen::headlineFor(SeatIndex seat) const {
    const game::Commander& commander = career().commander;
    const std::string cash = content().chart.textOf(purseOf(commander, seat));
    if (seat != commandersSeat)
        return Label{"Kills {} · {}", commander.mates[seat - 1].kills, cash};
    const std::string place = whereIs(career(), content());
    const std::string fuel = content().chart.textOf(commander.fuel);
    for (const game::Job& job : commander.jobs)
        if (const std::int64_t left = job.due.value_or(0) - commander.ticksPlayed; left > 0)
            return Label{"{} · due in {} s · fuel {}", place, left / ticksPerSecond, fuel};
    return Label{"{} · {} · fuel {}", place, cash, fuel};
}

void FlightScreen::drawOver(const Canvas& canvas, const Rect& viewport, SeatIndex seat) const {
    const render::Palette& palette = canvas.palette();
    if (skip_.running()) drawStreaks(canvas, viewport, skip_.strength());
    if (relit_.running()) {
        drawStreaks(canvas, viewport, relit_.strength());
        drawBanner(canvas, viewport, "THE LANE IS LIT", "It is open to every boat again",
                   palette.frame);
    }
    if (const std::optional<game::Countdown>& countdown = career().countdown) {
        const galaxy::SystemId to = countdown->jump.to;
        drawBanner(canvas, viewport, Label{"{}", (countdown->left - oneTick) / seconds(1) + 1},
                   countdown->crossing ? Label{"Crossing to reach {}", to.galaxy}
                                       : Label{"Taking the lane to {}", content().chart[to].name},
                   palette.frame);
    }
    if (!career().loss) return;
    drawBanner(canvas, viewport, seat == commandersSeat ? "YOUR BOAT IS GONE" : "SKIPPER LOST",
               seat == commandersSeat ? sentenceFor(game::Story{*career().loss}, content())
                                      : "You go back to harbour with them.",
               palette.danger);
    if (seat == commandersSeat) afterLoss_.draw(canvas, frame);
}

void FlightScreen::layOut() {
    CockpitScreen::layOut();
    if (sinceLoss_ < mourning) return;
    const Rect& viewport = live().view.viewports()[0];
    afterLoss_.layOut(frame, Rect::about(viewport.at(0.5F, 0.85F), {viewport.width * 0.9F, 30}),
                      {{input::MenuAction::Accept,
                        needsTow(career(), content()) ? "Take a tow to harbour" : "Carry on"},
                       {frame->input.label(input::Action::Pause, commandersSeat), "Menu"}});
}

} // namespace twinwake::ui
