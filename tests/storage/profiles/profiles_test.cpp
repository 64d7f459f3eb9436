#include "support/library.hpp"
#include "support/refusal.hpp"
#include "twinwake/math/random.hpp"
#include "twinwake/storage/profiles.hpp"

#include <doctest/doctest.h>

namespace twinwake::storage {
namespace {

std::string soundProfilesText() {
    return readFile(test::fixture("profiles/profiles.json"), 4 * kilobyte);
}

Profiles soundProfiles() {
    return loadProfiles({test::fixture("profiles")});
}

} // namespace

TEST_CASE_FIXTURE(test::Shelf, "profiles of format 1 load whole, and come back as saved") {
    const Profiles profiles = soundProfiles();
    REQUIRE(profiles.size() == 2);
    const Profile& first = profiles[0];
    CHECK(first.name == "Zoë");
    CHECK(first.colour == Paint::Jade);
    CHECK(first.handicap == 3);
    CHECK(first.seat == 1);
    CHECK(first.settings.feel ==
          input::Feel{.steering = input::Steering::Full, .aimHelp = 100, .invertPitch = true});
    CHECK(first.settings.camera == render::Viewpoint::Cockpit);
    CHECK(first.settings.pad[input::Action::Fire] ==
          input::BindingList{input::PadChord{input::PadControl::North},
                             input::PadChord{input::PadControl::Up, true}});
    CHECK(first.record == PlayerRecord{15, 4, 3, 1, 22, 31});
    CHECK(profiles[1] == Profile{.name = "Dad", .handicap = -2});

    CHECK(loadProfiles(library.data()).empty());
    saveProfiles(profiles, library.data());
    CHECK(loadProfiles(library.data()) == profiles);
}

TEST_CASE_FIXTURE(test::Shelf, "profiles load with CR LF and a byte-order mark") {
    std::string text = "\xEF\xBB\xBF";
    for (const char letter : soundProfilesText())
        text += letter == '\n' ? std::string{"\r\n"} : std::string{letter};
    folder.write("profiles.json", text);
    CHECK(loadProfiles(library.data()) == soundProfiles());
}

TEST_CASE_FIXTURE(test::Shelf, "a fault in the profiles is named, and the file is left alone") {
    const auto refusal = [this](std::string_view right, std::string_view wrong) {
        std::string text = soundProfilesText();
        text.replace(text.find(right), right.size(), wrong);
        const std::filesystem::path file = folder.write("profiles.json", text);
        CHECK_THROWS_AS(saveProfiles({}, library.data()), FileError);
        CHECK(readFile(file, 4 * kilobyte) == text);
        return doctest::String{
            test::refusalFrom([this] { return loadProfiles(library.data()); }).c_str()};
    };
    using doctest::Contains;
    CHECK(refusal("\"format\": 1", "\"format\": 2") ==
          Contains{"profiles.json: format: 2 is from a newer game"});
    CHECK(refusal("jade", "tartan") == Contains{"profiles[0].colour: \"tartan\" is not one of"});
    CHECK(refusal("-2", "-9") ==
          Contains{"profiles[1].handicap: -9 is not a whole number from -8 to 8"});
    CHECK(refusal("100", "101") == Contains{"profiles[0].controls.aim_help: 101 is not"});
    CHECK(refusal("full", "wild") == Contains{"controls.steering: \"wild\" is not one of"});
    CHECK(refusal("north", "Space") == Contains{"profiles[0].pad.fire[0]: \"Space\" is not"});
    CHECK(refusal("Dad", "Zoë") == Contains{"profiles[1].name: there is already a Zoë"});
    CHECK(refusal("Dad", " ") == Contains{"a name cannot be blank"});
    CHECK(refusal("Dad", "Thirteen long") == Contains{"at most 12 letters"});
    CHECK(refusal("Dad", "D\\nad") == Contains{"control characters"});
    CHECK(refusal("\"jade\",", "\"jade\"") == Contains{"line 7: not valid JSON"});
}

TEST_CASE_FIXTURE(test::Shelf,
                  "damaged profiles are refused, or else can be saved and loaded again") {
    Random random = Random::stream(17);
    const test::ScratchFolder other;
    for (int trial = 0; trial < 150; ++trial) {
        std::string text = soundProfilesText();
        text[static_cast<std::size_t>(random.below(static_cast<int>(text.size())))] =
            random.pick(std::string_view{"0179-\"{}[],: aZ"});
        folder.write("profiles.json", text);
        Profiles loaded;
        if (test::refusalFrom([&] { return loaded = loadProfiles(library.data()); }) != "accepted")
            continue;
        saveProfiles(loaded, {other.path()});
        CHECK(loadProfiles({other.path()}) == loaded);
    }
}

} // namespace twinwake::storage
