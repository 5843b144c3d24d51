// The controls that make up a StepFilter.
#pragma once

#include "ui/Controls.h"
#include "ui/timeline/StepFilter.h"

class QComboBox;
class QLineEdit;

namespace sadna {

class FilterStrip : public Strip
{
    Q_OBJECT

public:
    FilterStrip();

    // Between two resets the list only grows.
    void setToolNames(const QStringList &names);
    void reset();

signals:
    void changed(const sadna::StepFilter &filter);

    void dismissed();

protected:
    bool event(QEvent *event) override;

private:
    void announce();

    QLineEdit *m_text;
    QLineEdit *m_file;
    QComboBox *m_tool;
    QComboBox *m_status;
};

} // namespace sadna
