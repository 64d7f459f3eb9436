#include "replays/replay_screen.hpp"
#include "station/docked.hpp"
#include "support/devices.hpp"
#include "title/entries.hpp"
#include "title/title_screen.hpp"
#include "twinwake/net/unattended.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <cstdlib>
#include <map>

namespace twinwake::ui {
namespace {

using input::Key;
using input::PadControl;

/// Presses, moves, resizes and unplugs at random.
class Monkey {
public:
    Monkey(test::Harness& harness, std::uint64_t seed)
        : harness_{harness}, random_{Random::stream(seed)} {}

    void act() {
        if (random_.chance({1, 3})) pressAKey();
        if (random_.chance({1, 6})) workAPad();
        if (random_.chance({1, 12})) moveTheMouse();
        if (random_.chance({1, 150})) resize();
        if (random_.chance({1, 600})) harness_.devices.loseFocus();
    }

private:
    void pressAKey() {
        // Keys that lead further in are favoured, or it would seldom get past the first menu.
        static constexpr std::array likely{Key::Enter, Key::Enter,    Key::Space, Key::Down,
                                           Key::Down,  Key::Up,       Key::Right, Key::Left,
                                           Key::E,     Key::MouseLeft};
        const Key key = random_.chance({1, 2}) ? random_.pick(likely) : random_.pick(every<Key>);
        harness_.devices.press(key);
        if (input::editsText(key))
            harness_.devices.typed += random_.pick(std::array{"a", "Z", "é", "/", ".", " ", "7"});
        if (random_.chance({7, 8})) harness_.devices.release(key);
        if (random_.chance({1, 40})) harness_.devices.held = {};
    }

    void workAPad() {
        const auto number = static_cast<std::size_t>(random_.below(3));
        std::optional<input::PadReport>& pad = harness_.devices.pads[number];
        if (!pad) {
            test::plugIn(harness_.devices, number, {random_.pick(every<input::PadMake>)});
            pad->mapped = random_.chance({7, 8});
        } else if (random_.chance({1, 100})) {
            pad.reset();
        } else if (random_.chance({2, 3})) {
            pad->travel = {};
            pad->raw = {};
        } else if (!pad->mapped) {
            pad->raw.buttons.set(static_cast<std::size_t>(random_.below(30)));
            pad->mapped = random_.chance({1, 20});
        } else {
            const PadControl control = random_.pick(every<PadControl>);
            harness_.push(number, control, as<float>(random_.fraction()));
        }
    }

    void moveTheMouse() {
        const input::Pixel size = harness_.devices.windowSize;
        harness_.devices.moveMouse(
            {size.x * as<float>(random_.fraction()), size.y * as<float>(random_.fraction())});
        harness_.devices.mouse.wheel = random_.pick(std::array{-1.F, 0.F, 0.F, 0.F, 1.F});
    }

    void resize() {
        static constexpr auto sizes = std::to_array<input::Pixel>(
            {{1, 1}, {1, 900}, {900, 1}, {37, 23}, {800, 600}, {1280, 720}, {3440, 1440}});
        harness_.devices.windowSize = random_.pick(sizes);
    }

    test::Harness& harness_;
    Random random_;
};

/// Another machine on the pretend network, which plays with the monkey again and again.
class Playmate {
public:
    /// With a `billing` it hosts that, and otherwise it joins the monkey's game.
    Playmate(test::Harness& harness, std::optional<game::Billing> billing)
        : network_{harness.network}, machine_{network_.machine(2)},
          content_{harness.game.services().resources.contentUnder()}, billing_{billing} {
        network_.weather = {net::Time{60}, net::Time{30}, 5, 5};
    }

    void update(net::Time elapsed) {
        if (!session_ || session_->ending()) startAgain();
        player_->update(network_.now += elapsed);
        auto* host = dynamic_cast<net::Host*>(session_.get());
        if (host == nullptr) return;
        for (const net::Caller& caller : host->callers())
            host->admit(caller.id);
        if (host->guests() == 0) host->gather();
        if (host->guests() > 0 && !host->evening()) host->begin();
        if (player_->done()) host->ready(0);
    }

private:
    void startAgain() {
        const net::Party party{net::personCalled("Mate", *content_)};
        session_.reset();
        if (billing_) {
            auto host = startHosting(*machine_, {}, content_, party);
            game::Programme programme = defaultProgramme(*content_);
            programme.billing = *billing_;
            host->setProgramme(programme);
            session_ = std::move(host);
        } else {
            session_ = startJoining(*machine_, test::PretendNetwork::addressOf(1), content_, party);
        }
        player_.emplace(*session_, [](const game::Game& game, flight::SeatIndex seat) {
            return computerPilot(flight::PilotKind::Ace, game, seat);
        });
    }

    test::PretendNetwork& network_;
    std::shared_ptr<net::Network> machine_;
    game::SharedContent content_;
    std::optional<game::Billing> billing_;
    std::unique_ptr<net::Session> session_;
    std::optional<net::Unattended> player_;
};

bool isSound(const render::DrawList& picture) {
    constexpr std::size_t mostShapes = 400'000;
    return picture.shapes.size() < mostShapes &&
           std::ranges::all_of(picture.shapes, [](const render::Shape& shape) {
               return std::isfinite(shape.a.x + shape.a.y + shape.b.x + shape.b.y + shape.c.x +
                                    shape.c.y + shape.size);
           });
}

int numberFromEnvironment(const char* name, int usual) {
    const char* given = std::getenv(name);
    return given != nullptr ? std::stoi(given) : usual;
}

/// Places beyond the title's rows: a replay, the demo, twice a career's flight, and a seat's
/// stores.
constexpr int hiddenDoors = 5;
/// And after those, a guest's seat at each kind of game online, and a host's.
constexpr int onlineDoors = countOf<game::Billing> + 1;

int doorsOf(test::Harness& harness) {
    return harness.titleRow("Quit") + hiddenDoors + onlineDoors;
}

void goOnline(test::Docked& harness, bool asGuest) {
    harness.game.frame().screens.backToTitle();
    harness.frames();
    harness.tap(Key::Down, harness.titleRow("Online"));
    harness.tap(Key::Enter, 2);
    if (!asGuest) return harness.tap(Key::Enter);
    harness.tap(Key::Down, 2);
    harness.tap(Key::Enter);
    harness.devices.typed = "10.0.0.2";
    harness.frames();
    harness.tap(Key::Enter);
}

/// Each row of the title in turn, and then places that chance would seldom reach.
void enter(test::Docked& harness, int door) {
    const int rowsBeforeQuit = harness.titleRow("Quit");
    if (door == rowsBeforeQuit + hiddenDoors - 1) { // A seat's stores, on the quay.
        enter(harness, harness.titleRow("Duel"));
        for (const Key key : {Key::G, Key::W, Key::Space})
            harness.tap(key);
        return;
    }
    if (door >= rowsBeforeQuit + 2) {
        harness.openTab(Tab::Launch);
        harness.tap(Key::Enter);
        return;
    }
    toolkit::Frame& frame = harness.game.frame();
    ui::Services& services = harness.game.services();
    frame.screens.backToTitle();
    if (door >= rowsBeforeQuit) {
        openLaunch(frame, services, {.flag = "--duel"});
        harness.wait(6);
        frame.screens.backToTitle(); // That leaves a replay to be watched.
        harness.frames();
        if (door > rowsBeforeQuit) return openLaunch(frame, services, {.flag = "--demo"});
        frame.open<ReplayScreen>(
            services.resources,
            std::filesystem::directory_iterator { services.resources.data().replays() } -> path());
        return harness.frames();
    }
    harness.frames();
    harness.tap(Key::Down, door);
    harness.tap(Key::Enter);
}

enum class Quitting : std::uint8_t { Allowed, Undone };

/// Gives the frames that it lasted.
int sitting(std::uint64_t seed, int mostFrames, std::map<std::string, int>& framesOn,
            Quitting quitting = Quitting::Allowed) {
    constexpr int drawEvery = 8;
    test::Docked harness;
    // The file chooser starts deep in the monkey's own folder, and is closed if it gets out.
    std::filesystem::path& browsing = harness.game.services().preferences.browsing;
    const std::filesystem::path den =
        harness.folder.write("a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/odd.obj", "v 1").parent_path();
    browsing = den;
    Monkey monkey{harness, seed};
    const auto door = static_cast<int>(seed % static_cast<std::uint64_t>(doorsOf(harness)));
    const int online = door - (doorsOf(harness) - onlineDoors);
    const bool asGuest = online >= 0 && online < onlineDoors - 1;
    std::optional<Playmate> mate;
    if (online >= 0) {
        mate.emplace(harness, asGuest ? std::optional{every<game::Billing>[online]} : std::nullopt);
        goOnline(harness, asGuest);
    } else {
        enter(harness, door);
    }
    int frame = 0;
    for (; frame < mostFrames && !harness.game.finished(); ++frame) {
        if (mate) mate->update(net::Time{50});
        // Left alone for a moment, so that it does not give up before it has been let in.
        if (!mate || frame > 40) monkey.act();
        harness.game.update(harness.devices, test::Harness::frameSeconds * 3);
        static_cast<void>(harness.game.takeSounds(test::Harness::frameSeconds));
        static_cast<void>(harness.game.takeWarnings());
        harness.devices.nextFrame();
        if (harness.game.finished() && quitting == Quitting::Undone) {
            harness.game.frame().open<TitleScreen>(harness.game.services());
            harness.game.frame().settle();
        }
        if (!browsing.string().starts_with(harness.folder.path().string())) {
            harness.game.frame().screens.backToTitle();
            harness.game.frame().settle();
            browsing = den;
        }
        const bool firstSight = framesOn[harness.screen()]++ == 0;
        if (!firstSight && frame % drawEvery != 0) continue;
        harness.game.draw(harness.picture);
        REQUIRE_MESSAGE(isSound(harness.picture), "seed ", seed, " on ", harness.screen());
    }
    harness.game.shutDown();
    return frame;
}

} // namespace

// For a long run: TWINWAKE_MONKEY_FRAMES=1000000 TWINWAKE_MONKEY_SEED=1 test-ui -tc='a monkey*'
TEST_CASE("a monkey at every device breaks nothing") {
    constexpr int longestSitting = 10'000;
    const int frames = numberFromEnvironment("TWINWAKE_MONKEY_FRAMES", 12'000);
    auto seed = static_cast<std::uint64_t>(numberFromEnvironment("TWINWAKE_MONKEY_SEED", 0));
    test::Harness title;
    const int doors = doorsOf(title);
    std::map<std::string, int> framesOn;
    for (int left = frames; left > 0; ++seed)
        left -= sitting(seed, std::min({left, frames / doors + 1, longestSitting}), framesOn) + 1;

    std::string visited;
    for (const auto& [screen, count] : framesOn)
        visited += fmt::format("{} ({}); ", screen, count);
    MESSAGE(visited);
    for (const char* screen :
         {"duel", "career flight", "surface", "settings", "pause", "room", "stores"})
        CHECK_MESSAGE(framesOn.contains(screen), screen);
}

// tools/measure-memory runs it for hours.
TEST_CASE("one sitting can go on and on") {
    const int frames = 20 * numberFromEnvironment("TWINWAKE_SITTING_SECONDS", 30);
    std::map<std::string, int> framesOn;
    CHECK(sitting(0, frames, framesOn, Quitting::Undone) == frames);
    MESSAGE(framesOn.size(), " screens were visited");
}

} // namespace twinwake::ui
