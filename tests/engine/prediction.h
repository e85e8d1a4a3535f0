// Measures prediction with prediction_probe.cpp.
#pragma once

#include <algorithm>
#include <iostream>
#include <sstream>

#include "tests/support/xash_game.h"

namespace hli::test {

// For some seconds after the lag starts, Xash3D for i386 uses few of the server's states, with or without hlinput.
inline void AddLag(XashClient& player) {
    player.Command("fakelag 100");
    player.WaitFrames(60);
    for (int second = 0; second < 20; ++second) {
        const std::size_t from = player.Log().size();
        player.WaitFrames(60);
        const std::string log = player.Log().substr(from);
        if (std::count(log.begin(), log.end(), '\n') >= 18)
            return;
    }
    throw std::runtime_error("the server's states do not arrive steadily");
}

inline double TopPredictedSpeed(const std::string& log) {
    double top = 0;
    std::istringstream words(log);
    for (std::string word; words >> word;) {
        if (double speed = 0; word == "speed" && words >> speed)
            top = std::max(top, speed);
    }
    return top;
}

inline double WorstPredictionError(const std::string& log) {
    std::vector<double> errors;
    double commandsAhead = 0;
    std::istringstream words(log);
    for (std::string word; words >> word;) {
        double error = 0;
        double ahead = 0;
        if (word == "prediction" && words >> error >> ahead) {
            errors.push_back(error);
            commandsAhead += ahead;
        }
    }
    if (errors.size() < 20)
        throw std::runtime_error("the probe has seen only " + std::to_string(errors.size()) + " server states");
    std::sort(errors.begin(), errors.end());
    commandsAhead /= static_cast<double>(errors.size());
    std::cout << errors.size() << " server states, " << commandsAhead << " commands behind; prediction error: median "
              << errors[errors.size() / 2] << ", worst " << errors.back() << '\n';
    EXPECT_GT(commandsAhead, 3) << "the lag has not taken effect";
    return errors.back();
}

}  // namespace hli::test
