#include "bench/bench_command.hpp"

#include "bench/scenes.hpp"
#include "output/listing.hpp"
#include "twinwake/base/text.hpp"

#include <chrono>

namespace twinwake::cli {
namespace {

using Microseconds = std::chrono::duration<double, std::micro>;

constexpr std::chrono::milliseconds longEnough{250};

struct BenchOptions {
    const BenchScene* scene{};
    std::optional<std::int64_t> iterations;
    Format format = Format::Text;
};

struct Timing {
    std::int64_t iterations{};
    Microseconds total{};
};

Timing timeExactly(const Iteration& iteration, std::int64_t count) {
    const auto began = std::chrono::steady_clock::now();
    for (std::int64_t i = 0; i < count; ++i)
        iteration();
    return {count, std::chrono::steady_clock::now() - began};
}

Timing timeForLongEnough(const Iteration& iteration) {
    Timing timing = timeExactly(iteration, 1);
    while (timing.total < longEnough)
        timing = timeExactly(iteration, timing.iterations * 2);
    return timing;
}

std::string sceneNames() {
    return commaList(benchScenes(), &BenchScene::name);
}

const BenchScene& sceneNamed(std::string_view name) {
    for (const BenchScene& scene : benchScenes())
        if (sameName(scene.name, name)) return scene;
    throw std::invalid_argument{"is not one of " + sceneNames()};
}

void runBench(const BenchOptions& options, const Session& session) {
    Listing listing{{"scene", "iterations", "microseconds", "iteration"}};
    for (const BenchScene& scene : benchScenes()) {
        if (options.scene != nullptr && options.scene != &scene) continue;
        const Iteration iteration = scene.prepare(session);
        const auto [count, total] = options.iterations ? timeExactly(iteration, *options.iterations)
                                                       : timeForLongEnough(iteration);
        const double each = count > 0 ? total.count() / static_cast<double>(count) : 0;
        listing.add({scene.name, count, {each, 3}, scene.work});
    }
    listing.print(session.out, options.format);
}

} // namespace

void addBenchCommand(const shell::Command& root, const Session& session) {
    const auto options = std::make_shared<BenchOptions>();
    const shell::Command command = root.command("bench", "Time the simulation and the renderer");
    command.option(
        "--scene", "NAME",
        [options](const std::string& name) { options->scene = &sceneNamed(name); },
        "Only this scene: " + sceneNames());
    command.number<std::int64_t>("--iterations", options->iterations, 0, 1'000'000'000,
                                 "Do exactly this many, instead of enough to time");
    addFormatOption(command, options->format);
    command.onRun([options, &session] { runBench(*options, session); });
}

} // namespace twinwake::cli
