#include "twinwake/audio/cues.hpp"

#include "effects/synthesiser.hpp"

namespace twinwake::audio {
namespace {

// Tunes keep to C major, so that two at once still agree.
constexpr float c4 = 261.6F, e4 = 329.6F, g4 = 392.0F;
constexpr float c5 = 523.3F, e5 = 659.3F, g5 = 784.0F;
constexpr float c6 = 1046.5F, e6 = 1318.5F, g6 = 1568.0F;

/// Notes one after another, each ringing on under the next.
std::vector<Tone> chime(std::initializer_list<float> notes, float gapSeconds, float ringSeconds) {
    std::vector<Tone> tones;
    for (const float hertz : notes)
        tones.push_back({Wave::Bell, hertz, hertz, ringSeconds, 1,
                         gapSeconds * static_cast<float>(tones.size())});
    return tones;
}

// clang-format off
void addWeapons(Table<Cue, Recipe>& book) {
    using enum Cue;
    using enum Wave;
    using enum Envelope;
    book[LightShot] = {0.24F, 0.05F, {{Reed, 1300, 240, 0.2F}, {Sine, 320, 110, 0.12F, 0.6F}}};
    book[SteadyShot] = {0.15F, 0.05F, {{Reed, 620, 480, 0.14F, 1, 0, Swell},
                                      {Sine, 155, 150, 0.14F, 0.6F, 0, Swell}}};
    book[HeavyShot] = {0.19F, 0.05F, {{Reed, 420, 210, 0.14F},
                                          {Reed, 1260, 640, 0.1F, 0.4F},
                                          {Noise, 1800, 600, 0.08F, 0.3F}}};
    book[CuttingShot] = {0.34F, 0.05F, {{Reed, 380, 60, 0.6F}, {Noise, 900, 120, 0.5F, 0.5F}}};
    book[SeekingShot] = {0.22F, 0.05F, {{Sine, 500, 1500, 0.35F, 1, 0, Struck, 22},
                                        {Noise, 700, 1600, 0.2F, 0.25F}}};
    book[WindUp] = {0.24F, 0.4F, {{Reed, 140, 840, 0.8F, 1, 0, Held, 26}}};
    book[MineLaid] = {0.2F, 0.1F, {{Sine, 330, 120, 0.12F}, {Bell, g4, g4, 0.12F, 0.5F, 0.1F}}};
    book[MineBurst] = {0.42F, 0.08F, {{Noise, 2200, 140, 0.5F}, {Bell, 196, 82, 0.4F}}};
    book[DistantShot] = {0.16F, 0.1F, {{Reed, 230, 760, 0.16F}}};
    book[Strike] = {0.2F, 0.06F, {{Bell, g6, e6, 0.07F}, {Noise, 2600, 900, 0.09F, 0.6F}}};
    book[ShieldHit] = {0.3F, 0.1F, {{Sine, 520, 300, 0.3F, 1, 0, Struck, 32},
                                    {Sine, 130, 90, 0.2F, 0.7F}}};
    book[HullHit] = {0.45F, 0.1F, {{Noise, 1500, 160, 0.45F},
                                   {Sine, 130, 50, 0.3F, 1.2F},
                                   {Bell, 233, 220, 0.35F, 0.5F}}};
    book[Bump] = {0.4F, 0.25F, {{Sine, 110, 45, 0.3F}, {Noise, 500, 90, 0.25F, 0.6F}}};
    book[Explosion] = {0.5F, 0.08F, {{Noise, 1700, 70, 1.4F}, {Sine, 95, 32, 0.8F, 1.2F}}};
    book[Flare] = {0.5F, 0.5F, {{Noise, 3000, 50, 2.2F},
                                     {Reed, 900, 40, 1.6F, 0.7F, 0, Struck, 14}}};
    book[MissileArmed] = {0.18F, 0.05F, {{Reed, 440, 660, 0.1F}}};
    book[MissileLocked] = {0.22F, 0.1F, chime({g6, g6}, 0.08F, 0.07F)};
    book[MissileDisarmed] = {0.18F, 0.05F, {{Reed, 440, 220, 0.2F}}};
    book[MissileLaunch] = {0.34F, 0.1F, {{Noise, 2400, 400, 0.8F}, {Sine, 90, 260, 0.5F, 0.5F}}};
    book[MissileWarning] = {0.2F, 0.6F, {{Reed, 880, 880, 0.09F, 1, 0, Held},
                                         {Reed, e5, e5, 0.09F, 1, 0.13F, Held}}};
    book[Jammer] = {0.13F, 0.17F, {{Sine, 1300, 1300, 0.36F, 1, 0, Swell, 16.7F}}};
    book[Alarm] = {0.22F, 1, chime({c6, g5, c6, g5}, 0.14F, 0.2F)};
}

void addMoves(Table<Cue, Recipe>& book) {
    using enum Cue;
    using enum Wave;
    using enum Envelope;
    // C and G, to the nearest few hertz that fit the loop. The two upper Cs beat, and so it throbs.
    book[Ride] = {0.16F, 0.04F, {{Reed, 130, 130, 0.4F, 1, 0, Hummed},
                                 {Sine, 195, 195, 0.4F, 0.5F, 0, Hummed},
                                 {Sine, 265, 265, 0.4F, 0.3F, 0, Hummed},
                                 {Sine, 520, 520, 0.4F, 0.15F, 0, Hummed}}};
    book[ChargeFull] = {0.26F, 1, chime({e5, g5, e6}, 0.07F, 0.6F)};
    book[Boost] = {0.36F, 0.4F, {{Noise, 300, 2200, 0.55F}, {Reed, 70, 210, 0.5F, 0.7F}}};
    book[Boosting] = {0.17F, 0.14F, {{Noise, 760, 760, 0.3F, 1, 0, Swell},
                                     {Reed, 98, 98, 0.3F, 0.5F, 0, Swell}}};
    book[Drift] = {0.17F, 0.14F, {{Noise, 2400, 1700, 0.3F, 0.6F, 0, Swell},
                                  {Sine, 900, 760, 0.3F, 0.5F, 0, Swell}}};
    book[Twin] = {0.18F, 0.9F, chime({c5, g5, e5, c6}, 0.22F, 0.5F)};
    // It stops just short of the roar, which comes 0.8 s after it under the standard rules.
    book[BurnBreath] = {0.34F, 0.3F, {{Noise, 250, 2600, 0.72F, 1, 0, Drawn},
                                      {Sine, 110, 440, 0.72F, 0.7F, 0, Drawn}}};
    book[BurnRoar] = {0.5F, 0.3F, {{Noise, 1300, 110, 1.5F},
                                   {Noise, 420, 200, 0.9F, 0.8F, 0, Swell, 13},
                                   {Reed, 82, 41, 1.2F, 0.8F, 0, Struck, 19}}};
    book[RiderWarning] = {0.22F, 0.9F, {{Reed, 233, 233, 0.12F, 1, 0, Held},
                                        {Reed, 247, 247, 0.12F, 1, 0.16F, Held}}};
    book[BurnWarning] = {0.28F, 0.13F, {{Reed, 990, 1320, 0.08F, 1, 0, Held}}};
}

void addTravel(Table<Cue, Recipe>& book) {
    using enum Cue;
    using enum Wave;
    using enum Envelope;
    book[Launch] = {0.32F, 0.5F, {{Noise, 200, 1600, 0.9F, 1, 0, Swell},
                                  {Sine, 55, 165, 0.9F, 0.7F, 0, Swell}}};
    book[Jump] = {0.38F, 0.5F, {{Reed, 70, 1100, 1.1F, 0.6F, 0, Swell, 9},
                                      {Noise, 150, 2800, 1.1F, 1, 0, Swell},
                                      {Noise, 2000, 80, 0.9F, 1.2F, 0.95F}}};
    book[Docked] = {0.28F, 0.5F, chime({g4, c5, e5}, 0.16F, 0.8F)};
    book[Scoop] = {0.24F, 0.1F, {{Sine, 200, 700, 0.16F, 1, 0, Swell},
                                 {Bell, c6, c6, 0.2F, 0.7F, 0.14F}}};
    book[Thrust] = {0.2F, 0.14F, {{Noise, 320, 320, 0.3F, 1, 0, Swell}}};
    book[Splash] = {0.32F, 0.15F, {{Noise, 2700, 600, 0.6F}, {Sine, 180, 520, 0.12F, 0.8F, 0.03F}}};
    book[Touchdown] = {0.28F, 0.3F, {{Sine, 120, 60, 0.18F}, {Bell, g5, g5, 0.4F, 0.4F, 0.12F}}};
}

void addSignals(Table<Cue, Recipe>& book) {
    using enum Cue;
    using enum Wave;
    using enum Envelope;
    book[Countdown] = {0.24F, 0.3F, chime({c5}, 0, 0.25F)};
    book[Go] = {0.3F, 0.3F, chime({c6, g5}, 0, 0.7F)};
    book[Win] = {0.34F, 1, chime({c5, e5, g5, c6, g5, c6}, 0.12F, 0.9F)};
    book[Lose] = {0.3F, 1, chime({g4, e4, c4}, 0.26F, 1)};
    book[Took] = {0.28F, 0.3F, chime({g4, c5, g5}, 0.07F, 0.45F)};
    book[Robbed] = {0.26F, 0.3F, {{Reed, g5, c4, 0.4F}, {Bell, c4, c4, 0.4F, 0.7F, 0.25F}}};
    book[Scored] = {0.28F, 0.2F, chime({c6, e6, g6}, 0.06F, 0.45F)};
    book[RivalScored] = {0.14F, 0.5F, chime({e4, c4}, 0.09F, 0.3F)};
    book[Trickle] = {0.1F, 0.3F, chime({g5}, 0, 0.15F)};
    book[Returned] = {0.22F, 0.3F, {{Sine, c4, c5, 0.35F, 1, 0, Swell}, {Bell, g5, g5, 0.3F, 0.6F, 0.25F}}};
    book[MenuMove] = {0.1F, 0.03F, {{Sine, g5, g5, 0.045F}}};
    book[MenuAccept] = {0.16F, 0.05F, chime({g5, c6}, 0.055F, 0.16F)};
    book[MenuBack] = {0.14F, 0.05F, chime({e5, c5}, 0.055F, 0.14F)};
    book[Refuse] = {0.2F, 0.2F, {{Reed, 165, 160, 0.09F, 1, 0, Held},
                                 {Reed, 147, 140, 0.22F, 1.3F, 0.12F}}};
    book[Cash] = {0.17F, 0.06F, chime({c6, g6}, 0.05F, 0.25F)};
    book[Message] = {0.18F, 0.3F, chime({e6}, 0, 0.35F)};
}
// clang-format on

const Recipe& recipeOf(Cue cue) {
    static const Table<Cue, Recipe> book = [] {
        Table<Cue, Recipe> recipes;
        addWeapons(recipes);
        addMoves(recipes);
        addTravel(recipes);
        addSignals(recipes);
        return recipes;
    }();
    return book[cue];
}

} // namespace

std::vector<std::int16_t> synthesise(Cue cue) {
    return samplesOf(recipeOf(cue));
}

float spacingSeconds(Cue cue) {
    return recipeOf(cue).spacingSeconds;
}

bool keepsTime(Cue cue) {
    return cue == Cue::BurnBreath || cue == Cue::WindUp;
}

std::optional<Loop> loopOf(Cue cue) {
    if (cue != Cue::Ride) return std::nullopt;
    return Loop{.end = sampleRate * 29 / 100, .length = sampleRate / 5};
}

} // namespace twinwake::audio
