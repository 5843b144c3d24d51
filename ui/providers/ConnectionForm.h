// One connection's settings, the test of them, and its models.
#pragma once

#include "agentlib/providers/ModelList.h"
#include "ui/LatestResult.h"
#include "ui/theme/Theme.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;

namespace sadna {

class ModelTable;
class PlainLabel;

class ConnectionForm : public QWidget
{
    Q_OBJECT

public:
    // A connection that is not among `known` is a new one, whose name and protocol can still change.
    ConnectionForm(const Connection &connection, const Connections &known, const ModelCatalogue &catalogue);

    // Follows what is saved. What the user has typed stays.
    void follow(const Connections &known, const ModelCatalogue &catalogue);

    QString name() const;
    bool isNew() const { return m_isNew; }
    bool hasUnsavedChanges() const { return m_isEdited; }

signals:
    void edited();
    void saved();

private:
    void addFields(QFormLayout *fields);
    Connection typed() const;
    void markEdited();
    void showHints();
    bool checkName();
    void save();
    void test(const QString &saidBefore = {});
    void showReport(const ConnectionReport &report, const QString &saidBefore);

    Connection m_connection;
    Connections m_known;
    bool m_isNew;
    bool m_isEdited = false;
    LatestResult m_testing;
    QLineEdit *m_name;
    QComboBox *m_protocol;
    QLineEdit *m_address;
    QLineEdit *m_key;
    QLineEdit *m_model;
    QCheckBox *m_free;
    QCheckBox *m_default;
    QPushButton *m_save;
    PlainLabel *m_outcome;
    ModelTable *m_models;
};

} // namespace sadna
