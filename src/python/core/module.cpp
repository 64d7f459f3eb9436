#include "batch.hpp"
#include "twinwake/storage/replay_file.hpp"

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <chrono>

namespace twinwake::python {
namespace {

namespace nb = nanobind;
using namespace nb::literals;

template <class Item>
using Given = nb::ndarray<const Item, nb::c_contig, nb::device::cpu>;

/// A NumPy array that owns its items.
template <class Item>
struct FreshArray {
    explicit FreshArray(std::initializer_list<std::size_t> shape) {
        std::size_t size = 1;
        for (const std::size_t side : shape)
            size *= side;
        items = {new Item[size], size};
        const nb::capsule owner{items.data(),
                                [](void* all) noexcept { delete[] static_cast<Item*>(all); }};
        array = nb::ndarray<nb::numpy, Item>{items.data(), shape, owner}.cast();
    }

    std::span<Item> items;
    nb::object array;
};

template <class Item>
std::span<const Item> itemsOf(const Given<Item>& given, std::size_t expected) {
    if (given.size() == expected) return {given.data(), expected};
    throw std::invalid_argument{"expected " + std::to_string(expected) + " numbers, but got " +
                                std::to_string(given.size())};
}

/// Python's threads may call at any time, and a step runs without the interpreter's lock.
class SharedBatch {
public:
    SharedBatch(Plan plan, bool draws, std::size_t games, std::size_t threads)
        : batch_{std::move(plan), draws, games, threads} {}

    auto use(auto work) {
        const nb::gil_scoped_release released;
        const std::scoped_lock lock{mutex_};
        return work(batch_);
    }

    /// Features, measures, terminated and truncated.
    nb::tuple fill(auto work) {
        const std::size_t games = batch_.games();
        const FreshArray<float> features{games, batch_.agents(), sight::featureCount};
        const FreshArray<float> measures{games, batch_.agents(), measureNames.size()};
        const FreshArray<bool> terminated{games};
        const FreshArray<bool> truncated{games};
        use([&](Batch& batch) {
            work(batch, Results{features.items, measures.items, terminated.items, truncated.items});
        });
        return nb::make_tuple(features.array, measures.array, terminated.array, truncated.array);
    }

    [[nodiscard]] std::size_t games() const { return batch_.games(); }
    [[nodiscard]] std::size_t numbersInAStep() const {
        return batch_.games() * batch_.agents() * actionNames.size();
    }

private:
    Batch batch_;
    std::mutex mutex_;
};

void construct(SharedBatch* place, const sim::Setup& setup, std::size_t agents, int longestTicks,
               bool simpleSteering, bool draws, std::size_t games, std::size_t threads) {
    if (agents < 1 || agents > setup.entrants.size())
        throw std::invalid_argument{"there must be at least one agent, each with a seat"};
    Plan plan{.setup = setup,
              .agents = agents,
              .longest = std::min(Ticks{longestTicks}, game::longestRound),
              .simpleSteering = simpleSteering};
    for (std::size_t agent = 0; agent < agents; ++agent)
        plan.setup.entrants[agent].pilot = [](const sim::Game&, int) { return sim::Controls{}; };
    new (place) SharedBatch{std::move(plan), draws, games, threads};
}

nb::tuple reset(SharedBatch& shared, const Given<std::int64_t>& given) {
    const auto seeds = itemsOf(given, shared.games());
    return shared.fill([&](Batch& batch, const Results& results) { batch.reset(seeds, results); });
}

nb::tuple step(SharedBatch& shared, const Given<float>& given, bool again) {
    const auto actions = itemsOf(given, shared.numbersInAStep());
    return shared.fill(
        [&](Batch& batch, const Results& results) { batch.step(actions, again, results); });
}

/// The same steps with no Python between them, to measure that against.
double secondsInCpp(SharedBatch& shared, const Given<float>& given, std::size_t steps) {
    const std::size_t each = shared.numbersInAStep();
    const auto actions = itemsOf(given, each * steps);
    std::chrono::duration<double> taken{};
    shared.fill([&](Batch& batch, const Results& results) {
        const auto began = std::chrono::steady_clock::now();
        for (std::size_t done = 0; done < steps; ++done)
            batch.step(actions.subspan(done * each, each), true, results);
        taken = std::chrono::steady_clock::now() - began;
    });
    return taken.count();
}

nb::object frame(SharedBatch& shared, std::size_t game, std::size_t agent, int width, int height) {
    const auto bytes =
        shared.use([&](Batch& batch) { return batch.frame(game, agent, width, height); });
    const FreshArray<std::uint8_t> pixels{static_cast<std::size_t>(height),
                                          static_cast<std::size_t>(width), 3};
    std::ranges::copy(bytes, pixels.items.begin());
    return pixels.array;
}

void saveReplay(SharedBatch& shared, std::size_t game, const std::filesystem::path& file) {
    shared.use([&](Batch& batch) {
        const game::Runner& runner = batch.episode(game).runner();
        if (!runner.hasRecording()) throw std::logic_error{"saving a replay needs record=True"};
        storage::writeReplay(file, runner.recording());
    });
}

void bindSetup(nb::module_& module) {
    nb::class_<sim::Entrant>(module, "Entrant")
        .def(nb::init<>())
        .def_rw("computer", &sim::Entrant::computer)
        .def_rw("hull", &sim::Entrant::hull)
        .def_rw("weapon", &sim::Entrant::weapon)
        .def_rw("team", &sim::Entrant::team);
    nb::class_<sim::Setup>(module, "Setup")
        .def(nb::init<>())
        .def_rw("entrants", &sim::Setup::entrants)
        .def_rw("rules", &sim::Setup::rules)
        .def_rw("arena", &sim::Setup::arena)
        .def_rw("packs", &sim::Setup::packs)
        .def_rw("mode", &sim::Setup::mode)
        .def_rw("weather", &sim::Setup::weather)
        .def_rw("record", &sim::Setup::record);
}

void bindBatch(nb::module_& module) {
    const auto hash = [](SharedBatch& shared, std::size_t game) {
        return shared.use([&](Batch& batch) { return batch.episode(game).runner().hash(); });
    };
    const auto sightLine = [](SharedBatch& shared, std::size_t game, std::size_t agent) {
        return shared.use(
            [&](Batch& batch) { return sight::lineOf(batch.episode(game).sightOf(agent)); });
    };
    nb::class_<SharedBatch>(module, "Batch")
        .def("__init__", construct, "setup"_a, "agents"_a, "longest_ticks"_a, "simple_steering"_a,
             "draws"_a, "games"_a, "threads"_a)
        .def("reset", reset, "seeds"_a)
        .def("step", step, "actions"_a, "again"_a)
        .def("seconds_in_cpp", secondsInCpp, "actions"_a, "steps"_a)
        .def("hash", hash, "game"_a)
        .def("sight", sightLine, "game"_a, "agent"_a)
        .def("frame", frame, "game"_a, "agent"_a, "width"_a, "height"_a)
        .def("save_replay", saveReplay, "game"_a, "path"_a);
}

} // namespace
} // namespace twinwake::python

NB_MODULE(_core, module) { // NOLINT(performance-unnecessary-value-param): the macro's own.
    using namespace twinwake::python;
    module.attr("FEATURES") = twinwake::sight::featureNames();
    module.attr("ACTIONS") = std::vector(actionNames.begin(), actionNames.end());
    module.attr("MEASURES") = std::vector(measureNames.begin(), measureNames.end());
    bindSetup(module);
    bindBatch(module);
}
