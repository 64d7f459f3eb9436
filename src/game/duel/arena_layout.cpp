#include "duel/arena_layout.hpp"

namespace twinwake::game {
namespace {

Orientation turnedWith(const Orientation& frame, const Orientation& own) {
    Orientation turned{outOfFrame(frame, own.side), outOfFrame(frame, own.roof),
                       outOfFrame(frame, own.nose)};
    tidy(turned);
    return turned;
}

Pose carriedBy(const Pose& frame, const Pose& own) {
    return {placedBy(frame, own.position), turnedWith(frame.orientation, own.orientation)};
}

Pose copyOf(Pose pose, const Repeat& repeat, int number) {
    if (repeat.axis) {
        const Pose hub{repeat.through, facing(directionOf(*repeat.axis))};
        Pose turned = hub;
        roll(turned.orientation, turnOf(fullTurn * number / repeat.count));
        pose = carriedBy(turned, seenFrom(hub, pose));
    }
    pose.position += repeat.step * number;
    return pose;
}

std::vector<Pose> withRepeats(std::vector<Pose> poses, const Repeats& repeats) {
    for (const Repeat& repeat : repeats) {
        const std::size_t originals = poses.size();
        for (int number = 1; number < repeat.count; ++number)
            for (std::size_t index = 0; index < originals; ++index)
                poses.push_back(copyOf(poses[index], repeat, number));
    }
    return poses;
}

} // namespace

std::int64_t copiesMadeBy(const Repeats& repeats) {
    std::int64_t copies = 1;
    for (const Repeat& repeat : repeats)
        copies *= repeat.count;
    return copies;
}

std::vector<Pose> posesOf(const Landmark& landmark, const Orientation& bearing) {
    // `facing` keeps its first direction exact, and here that must be the roof.
    const Orientation tipped = facing(directionOf(landmark.roof), directionOf(landmark.nose));
    const Pose first{landmark.place, {-tipped.side, tipped.nose, tipped.roof}};
    std::vector<Pose> poses = withRepeats({first}, landmark.repeats);
    for (Pose& pose : poses)
        pose = carriedBy({{}, bearing}, pose);
    return poses;
}

std::vector<Vector> courseOf(const ArenaLane& lane, const Pose& centre) {
    std::vector<Pose> marks;
    marks.reserve(lane.places.size());
    for (const Vector& place : lane.places)
        marks.push_back({place});
    std::vector<Vector> course;
    for (const Pose& mark : withRepeats(std::move(marks), lane.repeats))
        course.push_back(placedBy(centre, mark.position));
    if (lane.loop && !course.empty()) course.push_back(course.front());
    return course;
}

} // namespace twinwake::game
