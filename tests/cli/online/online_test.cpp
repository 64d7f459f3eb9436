#include "sim.hpp"
#include "twinwake/net/network.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <future>

namespace twinwake::cli {
namespace {

std::string freeLoopbackPort() {
    const auto network = net::realNetwork();
    return std::to_string(network->listen(network->resolve({"127.0.0.1", 0}))->port());
}

} // namespace

TEST_CASE("a host and a guest play over loopback to the hash of the replay") {
    const test::ScratchFolder folder;
    const std::string port = freeLoopbackPort();
    const std::string replay = (folder.path() / "game.replay").string();
    auto hosting = std::async(std::launch::async, [&] {
        return test::sim({"host", "--bind", "127.0.0.1", "--port", port, "--ticks", "60", "--pilot",
                          "4", "--record", replay});
    });
    const test::SimResult refused = test::sim({"join", "127.0.0.1:" + port, "--rules", "classic"});
    CHECK(refused.status == 1);
    CHECK(refused.err.find("the guest \"classic\"") != std::string::npos);

    const test::SimResult guest = test::sim({"join", "127.0.0.1:" + port});
    const test::SimResult host = hosting.get();
    REQUIRE_MESSAGE(host.status == 0, host.err);
    REQUIRE_MESSAGE(guest.status == 0, guest.err);
    const auto line = nlohmann::json::parse(guest.out);
    CHECK(line["ticks"] == 60);
    CHECK(line["rollbacks"].is_number());
    CHECK(line["stalled_ticks"].is_number());
    CHECK(line["hash"] == nlohmann::json::parse(host.out)["hash"]);
    CHECK(line["hash"] == nlohmann::json::parse(test::sim({"replay", replay}).out)["hash"]);
}

TEST_CASE("host and join refuse what cannot be played, before they open a port") {
    CHECK(test::sim({"join", "127.0.0.1:99999"}).status == 2);
    CHECK(test::sim({"host", "--bind", "127.0.0.1", "--seats", "1"}).err.find("two seats") !=
          std::string::npos);
    CHECK(test::sim({"host", "--bind", "127.0.0.1", "--cup", "3", "--lamp", "calm"}).status == 2);
}

} // namespace twinwake::cli
