#include "harness.hpp"
#include "twinwake/input/capture.hpp"
#include "twinwake/math/random.hpp"

#include <doctest/doctest.h>

namespace twinwake::input {
namespace {

std::size_t countClashes(const Bindings& bindings) {
    std::size_t count = 0;
    for (const Scheme scheme : every<Scheme>)
        for (const Action action : every<Action>)
            for (const Binding& binding : bindings[scheme][action])
                count += clashes(bindings, {scheme, action}, binding).size();
    return count;
}

} // namespace

TEST_CASE("no preset clashes with itself or with the other defaults") {
    for (const Scheme scheme : every<Scheme>) {
        for (const Preset& preset : presetsFor(scheme)) {
            Bindings bindings = defaultBindings();
            bindings[scheme] = preset.set;
            CHECK_MESSAGE(countClashes(bindings) == 0, nameOf(scheme), " ", preset.title);
        }
    }
}

TEST_CASE("a pad alone reaches every command of flight") {
    const BindingSet pad = defaultBindings()[Scheme::Pad1];
    for (const Action action : every<Action>)
        if (action <= Action::ShipScreens && action != Action::ArmMissile &&
            action != Action::NextView && action != Action::Boost && action != Action::Drift)
            CHECK_MESSAGE(!pad[action].empty(), nameOf(action));
}

TEST_CASE("a clash is found only between uses that can be live together") {
    const Bindings bindings = defaultBindings();
    const Use leftFire{Scheme::LeftKeys, Action::Fire};
    CHECK(clashes(bindings, leftFire, Key::Enter) ==
          std::vector<Use>{{Scheme::RightKeys, Action::Fire}});
    CHECK(clashes(bindings, leftFire, Key::H) ==
          std::vector<Use>{{Scheme::Keyboard, Action::Jump}});
    CHECK(clashes(bindings, leftFire, Key::T).empty());
    CHECK(clashes(bindings, {Scheme::LeftKeys, Action::Thrust}, Key::F).empty());
    CHECK(clashes(bindings, {Scheme::Pad2, Action::Fire}, PadChord{PadControl::Start}).size() == 1);
}

TEST_CASE("rebinding swaps with whatever had the key") {
    Bindings bindings = defaultBindings();
    rebind(bindings, {Scheme::LeftKeys, Action::Fire}, 0, Key::F);
    CHECK(bindings[Scheme::LeftKeys][Action::Fire] == BindingList{Key::F});
    CHECK(bindings[Scheme::LeftKeys][Action::FireMissile] == BindingList{Key::Space});
    rebind(bindings, {Scheme::LeftKeys, Action::Fire}, 1, Key::X);
    CHECK(bindings[Scheme::LeftKeys][Action::Jammer].empty());
    rebind(bindings, {Scheme::Pad1, Action::Jump}, 0, PadChord{PadControl::North});
    CHECK(bindings[Scheme::Pad1][Action::Shift] == BindingList{PadChord{PadControl::LeftTrigger}});
}

TEST_CASE("a preset takes back its keys from other schemes, and says which") {
    Bindings bindings = defaultBindings();
    rebind(bindings, {Scheme::RightKeys, Action::Jammer}, 0, Key::Backspace);
    CHECK(replaceSet(bindings, Scheme::Keyboard, presetsFor(Scheme::Keyboard).back().set) ==
          std::vector<Use>{{Scheme::RightKeys, Action::Jammer}});
    CHECK(countClashes(bindings) == 0);
}

TEST_CASE("no run of rebindings leaves a clash, and each can be spelt") {
    Random random = Random::stream(1);
    Bindings bindings = defaultBindings();
    for (int round = 0; round < 2000; ++round) {
        const Scheme scheme = random.pick(every<Scheme>);
        const Action action = random.pick(every<Action>);
        if (!offers(scheme, action)) continue;
        const bool chord = random.sign() > 0;
        const Binding binding = isPad(scheme)
                                    ? Binding{PadChord{random.pick(every<PadControl>), chord}}
                                    : Binding{random.pick(every<Key>)};
        rebind(bindings, {scheme, action}, random.below(2), binding);
        REQUIRE(std::ranges::count(bindings[scheme][action], binding) == 1);
        REQUIRE(bindingSpelt(spell(binding), scheme) == binding);
        if (round % 50 == 0) REQUIRE(countClashes(bindings) == 0);
    }
}

TEST_CASE("a capture takes a key, an axis, a chord or the shift button itself") {
    InputHarness harness;
    harness.plugIn(1);
    harness.tap(Key::Numpad5);
    CHECK(Capture{{Scheme::Keyboard, Action::Fire}}.update(harness.input) == Binding{Key::Numpad5});

    const Use use{Scheme::Pad1, Action::Fire};
    CHECK_FALSE(Capture{use}.update(harness.input));
    harness.push(1, PadControl::RightStickLeft);
    CHECK(Capture{use}.update(harness.input) == Binding{PadChord{PadControl::RightStickLeft}});

    Capture chord{use};
    harness.push(1, PadControl::North);
    CHECK_FALSE(chord.update(harness.input));
    Capture alone = chord;
    harness.push(1, PadControl::East);
    CHECK(chord.update(harness.input) == Binding{PadChord{PadControl::East, true}});
    harness.push(1, PadControl::North, 0);
    CHECK(alone.update(harness.input) == Binding{PadChord{PadControl::North}});
}

} // namespace twinwake::input
