#include "heap/allocations.hpp"
#include "support/content.hpp"
#include "twinwake/audio/mixer.hpp"

#include <doctest/doctest.h>

namespace twinwake::audio {

TEST_CASE("a device's pull allocates nothing, as pieces change and effects start") {
    const music::SharedBook book = test::builtInPacks().music();
    Mixer mixer;
    std::vector<StereoSample> out(sampleRate);
    for (const music::Piece& piece : book->pieces) {
        mixer.play(Selection{book, &piece, 1});
        for (const Cue cue : every<Cue>)
            mixer.play(std::array{Sound{cue}});
        const std::size_t before = test::allocationsSoFar();
        mixer.mix(out);
        CHECK(test::allocationsSoFar() == before);
    }
}

} // namespace twinwake::audio
