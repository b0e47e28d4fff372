// The field for a key of the farm's words that names a zone: a choice among those that are painted.
#pragma once

#include "widgets/editors/forms/value_editor.h"

namespace warren {

bool namesZone(const Key& key);

ValueEditor* makeZoneField(DesignEditor& editor, const Key& key, const WriteValue& write);

} // namespace warren
