// One page of the project's settings: it is made from the settings, and writes its own part of them back.
#pragma once

#include "agentlib/policy/ProjectSettings.h"
#include "ui/theme/PlainLabel.h"

#include <QVBoxLayout>

namespace sadna {

class SettingsPage : public QWidget
{
public:
    SettingsPage();

    // Fails, saying why, while something on the page cannot be used.
    virtual Result<> store(ProjectSettings &settings) const = 0;
    // Called when the page comes into view, with the settings as edited so far.
    virtual void takeOtherPages(const ProjectSettings & /*settings*/) {}

protected:
    QVBoxLayout *column() const { return m_column; }

private:
    QVBoxLayout *m_column;
};

// Small, wrapping text that explains a control.
PlainLabel *makeExplanation(const QString &text = {});

// A heading and an explanation, to which the caller adds the controls.
QVBoxLayout *makeSection(const QString &heading, const QString &explanation);

} // namespace sadna
