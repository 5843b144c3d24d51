// For testing your own agents at no cost: a scripted model with the real tools.
#pragma once

#include "agentlib/testing/ScriptedProvider.h"

#include <sadna/Agent.h>
