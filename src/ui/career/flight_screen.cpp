#include "career/flight_screen.hpp"

#include "career/career_flight.hpp"
#include "career/tunnel.hpp"
#include "common/services.hpp"
#include "play/pause_menu.hpp"
#include "station/ship_screens.hpp"
#include "surface/descent_screen.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"

namespace twinwake::ui {
namespace {

using flight::SeatIndex;
using game::commandersSeat;
using game::Phase;

constexpr float hurriedPace = 10;
constexpr Ticks leapLength = seconds(1) / 2;
/// Until then, a thumb that is still on the trigger does not dismiss the news.
constexpr Ticks mourning = seconds(2);

const std::string& systemNameOf(const game::Career& career) {
    return galaxy::systemAt(career.commander.system).name;
}

bool isSteering(const flight::Controls& controls) {
    constexpr int tremor = 10;
    return std::abs(controls.roll) > tremor || std::abs(controls.pitch) > tremor;
}

} // namespace

std::unique_ptr<Screen> makeCareerFlight(Frame& frame, Services& services, game::Career& career) {
    return std::make_unique<FlightScreen>(frame, services, career);
}

MenuRow giveUpFlight(Frame& frame, const std::string& label, const std::function<void()>& leave) {
    static constexpr auto loss = "Everything since the launch is lost.";
    const auto ask = [&frame, label, leave] {
        frame.open<MenuDialogue>("GIVE UP THIS FLIGHT?", loss,
                                 MenuRows{action("Keep flying", {}), action(label, leave)});
    };
    return action(label, ask, loss);
}

FlightScreen::FlightScreen(Frame& host, Services& shared, game::Career& flown)
    : CockpitScreen{host, shared}, career_{flown} {
    musterWingmen(frame, career_);
    seatCommander();
    musterWingmen(frame, career_);
}

void FlightScreen::onTop() {
    CockpitScreen::onTop();
    const Seats before = std::exchange(views.viewers, seatsTaken(career_));
    if (views.viewers.size() < before.size()) say("A wingman has left.");
    plan_.jump = hyperspaceTarget(career_);
    career_.world.conditions.friendlyFire = services->preferences.settings.wingmanFriendlyFire;
    if (!std::exchange(launched_, true))
        frame->open<Tunnel>(services->resources.ships, Passage::Launch,
                            "Leaving " + systemNameOf(career_));
}

void FlightScreen::onClose() {
    // Wingmen keep their devices through a docking, to launch with the commander again.
    if (career_.phase != Phase::Docked) frame->input.seating().clear();
}

float FlightScreen::pace() const {
    // Nobody can aim at ten times the speed, so time slows for as long as they steer.
    return plan_.hurrying && !steering_ ? hurriedPace : 1;
}

bool FlightScreen::report(const game::WhyNotFly& refusal) {
    if (refusal) say(sentenceFor(*refusal), commandersSeat);
    frame->sound.play(refusal ? audio::Cue::Refuse : audio::Cue::MenuAccept);
    return !refusal;
}

void FlightScreen::leap() {
    if (!report(inSystemJump(career_, rules))) return;
    plan_.hurrying = false;
    views.effects.reset();
    leap_.start(leapLength);
    frame->sound.play(audio::Cue::Hyperspace);
}

void FlightScreen::reachForPod() {
    const bool desperate = career_.world.shipOf(commandersSeat).energy <= flight::lowEnergy &&
                           game::nearestThreat(career_.world, commandersSeat) != nullptr;
    if (desperate || !career_.commander.escapePod || inWitchspace(career_)) {
        report(launchEscapePod(career_));
        return;
    }
    pressCatch(input::Action::Lifeboat, "abandon ship");
}

void FlightScreen::reachForGalacticDrive() {
    if (const game::WhyNotFly refusal = whyNotGalacticJump(career_))
        report(refusal);
    else
        pressCatch(input::Action::Crossing, "leave this galaxy");
}

void FlightScreen::pressCatch(input::Action control, std::string_view purpose) {
    catch_.press(control);
    say(fmt::format("Hold {} to {}.", frame->input.label(control, commandersSeat), purpose),
        commandersSeat);
}

void FlightScreen::holdCatch() {
    if (const auto control = catch_.step(frame->input, commandersSeat))
        report(control == input::Action::Lifeboat ? launchEscapePod(career_)
                                                  : galacticJump(career_));
}

void FlightScreen::takeCommands() {
    using input::Action;
    const auto pressed = [this](Action action) {
        return frame->input.pressed(action, commandersSeat);
    };
    if (pressed(Action::Jump)) report(hyperspace(career_));
    if (pressed(Action::Crossing)) reachForGalacticDrive();
    if (pressed(Action::HarbourPilot)) report(toggleDockingComputer(career_));
    if (pressed(Action::Lifeboat)) reachForPod();
    if (pressed(Action::AccelerateTime))
        plan_.hurrying = !plan_.hurrying && report(whyNotHurry(career_));
    const bool leapingOn = frame->input.held(Action::Skip, commandersSeat) && !leap_.running() &&
                           !whyNotInSystemJump(career_);
    if (pressed(Action::Skip) || leapingOn) leap();
    if (const std::optional<Tab> tab = tabAskedFor(frame))
        frame->screens.open(makeShipScreens(frame, services, career_, *tab));
}

void FlightScreen::welcome(const std::optional<Enlistment>& joiner) {
    if (!joiner || !report(joiner->refusal)) return;
    views.viewers = seatsTaken(career_);
    plan_.hurrying = false;
    say(fmt::format("Player {} is on the commander's wing.", joiner->seat + 1));
}

void FlightScreen::watchForDescent() {
    const auto refusal = whyNotDescend(career_);
    if (refusal == game::DescentRefusal::TooFar) descentOffered_ = false;
    if (refusal || frame->screens.changing() || std::exchange(descentOffered_, true)) return;
    plan_.hurrying = false;
    offerDescent(frame, services, career_, rules, [this] { resumeOrbit(); });
}

void FlightScreen::resumeOrbit() {
    views.effects.reset();
    say("Back in orbit.");
    // It shares its keys with the lander's thrust, which has just been held for the whole climb.
    frame->input.ignoreWhileHeld(input::Action::Faster);
}

void FlightScreen::beforeTicks(float /*elapsedSeconds*/) {
    if (career_.phase == Phase::Flying) {
        takeCommands();
        welcome(admitWingman(frame, career_, rules));
        watchForDescent();
    } else if (sinceLoss_ >= mourning && frame->pressed(input::MenuAction::Accept)) {
        frame->screens.close(*this);
    }
}

void FlightScreen::watchTheClock(const flight::SeatControls& people) {
    steering_ = std::ranges::any_of(people, isSteering);
    if (!plan_.hurrying || career_.world.tick % beats(1) != Ticks{}) return;
    const game::WhyNotFly refusal = whyNotHurry(career_);
    if (!refusal) return;
    plan_.hurrying = false;
    if (career_.phase != Phase::Flying) return;
    say("Real time. " + sentenceFor(*refusal));
    frame->sound.play(audio::Cue::Message);
}

void FlightScreen::followNews() {
    for (const game::News& news : events.news) {
        // The station is never dead ahead, so its appearing is the pilot's cue to steer.
        if (std::holds_alternative<game::EnteredSafeZone>(news.story) && !career_.computerDocking)
            plan_.hurrying = false;
        const bool arrived = std::holds_alternative<game::Arrived>(news.story);
        if (!arrived && !std::holds_alternative<game::Misjumped>(news.story)) continue;
        plan_ = {.inbound = true};
        views.effects.reset();
        frame->open<Tunnel>(services->resources.ships, Passage::Hyperspace, "Hyperspace");
    }
    if (career_.phase == Phase::Docked)
        frame->replace<Tunnel>(*this, services->resources.ships, Passage::Docking,
                               "Docking at " + systemNameOf(career_), career_.random.state);
}

void FlightScreen::tick(const flight::SeatControls& people) {
    events.clear();
    holdCatch();
    const int galaxyBefore = career_.commander.system.galaxy;
    step(career_, people, rules, events);
    followNews();
    present();
    if (const int now = career_.commander.system.galaxy; now != galaxyBefore)
        say(fmt::format("Galaxy {}. The galactic hyperdrive is used up.", now));
    watchTheClock(people);
    leap_.step();
    if (career_.countdown && career_.countdown->left % seconds(1) == Ticks{})
        frame->sound.play(audio::Cue::Countdown);
    if (career_.phase != Phase::Lost) return;
    if (sinceLoss_ == Ticks{}) frame->sound.play(audio::Cue::Lose);
    sinceLoss_ += oneTick;
}

MenuRows FlightScreen::pauseRows() {
    MenuRows rows;
    if (career_.phase == Phase::Flying) {
        rows = wingmanRows(frame, services, career_, [this](input::Device device) {
            welcome(enlist(frame, career_, rules, device));
        });
        rows.insert(
            seatsTaken(career_).size() > 1 ? rows.end() : rows.begin(),
            {action(
                 "Charts and status",
                 [this] {
                     frame->screens.open(
                         makeShipScreens(frame, services, career_, Tab::LocalChart));
                 },
                 "The ship's own screens, where you can set a course."),
             settingSwitch(services->preferences, "prompts",
                           services->preferences.settings.flightPrompts,
                           "The cockpit says what to do next, and which control does it.")});
    }
    if (!whyNotDescend(career_))
        rows.push_back(action("Descend to the planet", [this] {
            descentOffered_ = false;
            frame->screens.close(frame->screens.top());
        }));
    const auto giveUp = [this] {
        abandon(career_);
        frame->screens.close(*this);
    };
    const auto quit = [this] { frame->screens.backToTitle(); };
    const auto wayOut = [this](const char* label, const std::function<void()>& leave) {
        return career_.loss ? action(label, leave) : giveUpFlight(frame, label, leave);
    };
    rows.push_back(wayOut("Go back to the last docking", giveUp));
    rows.push_back(wayOut("Quit to the title", quit));
    return rows;
}

Card FlightScreen::card() const {
    using enum input::Action;
    static const std::vector<CardLine> lines = [] {
        std::vector<CardLine> all{combatCard().begin(), combatCard().end()};
        all.insert(all.end(), {{"Hyperspace", Jump},
                               {"In-system jump", Skip},
                               {"Speed up time", AccelerateTime},
                               {"Charts and status", ShipScreens},
                               {"Docking computer", HarbourPilot},
                               {"Energy bomb", Flare},
                               {"Escape pod", Lifeboat},
                               {"Galactic jump", Crossing}});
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
    const Prompter prompter{frame, career_, seat};
    return seat == commandersSeat ? prompter.forCommander(plan_) : prompter.forWingman();
}

Label FlightScreen::headlineFor(SeatIndex seat) const {
    const game::CrewMember& member = career_.crew[seat];
    if (seat != commandersSeat)
        return Label{"Kills {} · bounties {}", member.kills, galaxy::textOf(member.bounties)};
    const std::string cash = galaxy::textOf(career_.commander.cash);
    const std::string place = inWitchspace(career_) ? "Witchspace" : systemNameOf(career_);
    if (views.viewers.size() == 1) return Label{"{} · {}", place, cash};
    return Label{"{} · kills {} · {}", place, member.kills, cash};
}

void FlightScreen::drawOver(const Canvas& canvas, const Rect& viewport, SeatIndex seat) const {
    const render::Palette& palette = canvas.palette();
    if (leap_.running()) drawStreaks(canvas, viewport, leap_.strength());
    if (const std::optional<game::Countdown>& countdown = career_.countdown) {
        const galaxy::SystemId to = countdown->jump.to;
        drawBanner(canvas, viewport, Label{"{}", (countdown->left - oneTick) / seconds(1) + 1},
                   countdown->galactic ? Label{"Leaving for galaxy {}", to.galaxy}
                                       : Label{"Hyperspace to {}", galaxy::systemAt(to).name},
                   palette.frame);
    }
    if (!career_.loss) return;
    drawBanner(canvas, viewport, "GAME OVER",
               seat == commandersSeat ? sentenceFor(game::Story{*career_.loss})
                                      : "The commander is lost.",
               palette.danger);
    if (seat == commandersSeat) afterLoss_.draw(canvas, frame);
}

void FlightScreen::layOut() {
    CockpitScreen::layOut();
    if (sinceLoss_ < mourning) return;
    const Rect& viewport = views.viewports()[0];
    afterLoss_.layOut(frame, Rect::about(viewport.at(0.5F, 0.85F), {viewport.width * 0.9F, 30}),
                      {{input::MenuAction::Accept, "Start again from your last docking"},
                       {frame->input.label(input::Action::Pause, commandersSeat), "Menu"}});
}

} // namespace twinwake::ui
