
#include "cli/sim.hpp"
#include "twinwake/files/files.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <map>

namespace twinwake::cli {
namespace {

std::size_t wavNumber(const std::string& bytes, std::size_t at, std::size_t count) {
    std::size_t number = 0;
    while (count-- > 0)
        number = number * 256 + static_cast<unsigned char>(bytes.at(at + count));
    return number;
}

} // namespace

TEST_CASE("sound list gives each piece and each effect") {
    const test::SimResult listed = test::sim({"sound", "list", "--format", "json"});
    std::map<std::string, std::string> kinds;
    for (const auto& row : nlohmann::json::parse(listed.out))
        CHECK(kinds.emplace(row.at("id"), row.at("kind")).second);
    CHECK(kinds["haul_and_tally"] == "music");
    CHECK(kinds["burn_roar"] == "effect");
}

TEST_CASE("sound write makes a 16-bit WAV file of the manual's example, in the layers asked for") {
    const std::string page = readFile(test::projectFile("docs/sound.md"), megabyte);
    const std::size_t start = page.find("```toml\n") + 8;
    const test::ScratchFolder data;
    data.write("packs/tunes/pack.toml", page.substr(start, page.find("```", start) - start));
    const auto written = [&](const std::string& id, const std::string& danger) {
        const std::filesystem::path file = data.path() / "out.wav";
        REQUIRE(test::sim(data, {"sound", "write", id, file.string(), "--danger", danger}).status ==
                0);
        return readFile(file, 8 * megabyte);
    };
    const std::string wav = written("Ebb", "100");
    CHECK(wav.substr(0, 4) + wav.substr(8, 8) + wav.substr(36, 4) == "RIFFWAVEfmt data");
    CHECK(wavNumber(wav, 4, 4) == wav.size() - 8);
    CHECK(wavNumber(wav, 20, 2) == 1);
    CHECK(wavNumber(wav, 22, 2) == 2);
    CHECK(wavNumber(wav, 24, 4) == 44'100);
    CHECK(wavNumber(wav, 34, 2) == 16);
    CHECK(wavNumber(wav, 40, 4) == wav.size() - 44);
    // Six bars of two seconds, and two more to die away.
    CHECK(static_cast<double>(wav.size()) / 4 / 44'100 == doctest::Approx(14).epsilon(0.001));
    CHECK(wav != written("ebb", "0"));
    CHECK(written("cash", "0").find_first_not_of('\0', 44) != std::string::npos);
}

TEST_CASE("sound write refuses an unknown id, and a place where it cannot write") {
    const test::ScratchFolder data;
    const std::string file = (data.path() / "out.wav").string();
    const test::SimResult unknown = test::sim(data, {"sound", "write", "hornpipe", file});
    CHECK(unknown.status == 2);
    CHECK(unknown.err.find("hornpipe") != std::string::npos);
    CHECK_FALSE(std::filesystem::exists(file));
    CHECK(test::sim(data, {"sound", "write", "cash", data.path().string()}).status == 1);
}

} // namespace twinwake::cli
