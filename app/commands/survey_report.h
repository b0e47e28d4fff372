// A survey as `analyze` and `levels` report it. `floor` counts from 1, and is the one whose metrics are
// given.
#pragma once

#include "core/analysis/survey.h"

class QJsonObject;

namespace warren {

QJsonObject surveyJson(const Survey& survey, int floor = 1);
std::string surveyText(const Survey& survey, int floor);

} // namespace warren
