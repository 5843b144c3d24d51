// Check reports in the XML that CI servers read: a suite for each file, a case for each expectation.
#pragma once

#include "agentlib/automation/checks/CheckRunner.h"

namespace sadna::automation {

QByteArray junitXml(const QList<CheckReport> &reports);

} // namespace sadna::automation
