/* Any bytes, as a table or as weights, are refused or give a sound result. */
#include "tables/audit.h"
#include "tables/rows.h"
#include "refusal.h"
#include <assert.h>

static void as_table(struct table *t, FILE *in)
{
    static double log_P[MOST_VOTERS], Q[MOST_VOTERS];
    table_read(t, in, "table");
    for (size_t i = 0; i < t->voters; i++)
        log_P[i] = log(Q[i] = 1 / (double)t->voters);
    struct audit a = {t, .how = headline_named("gibbs"), .delta = 0.05};
    audit_open(&a, log_P);
    struct report r = audit_report(&a, Q);
    assert(0 <= r.stochastic.empirical &&
           r.stochastic.empirical <= r.stochastic.bound);
    assert(t->as.losses || r.deployed.empirical <= 1);
    json_t *utf8 = json_string(phrase("%s", t->name[0]));
    assert(utf8);
}

static void as_weights(struct table *t, FILE *in)
{
    double w[2];
    table_open(t, t->voters = 2);
    t->name[0] = "a", t->name[1] = "b";
    read_weights(t, in, "weights", true, w);
    assert(w[0] >= 0 && w[1] >= 0 && fabs(w[0] + w[1] - 1) < 1e-14);
}

static void try_one(int use, FILE *in)
{
    struct table t = {.as = {"label", use == 5 ? "text" : "auto",
                             .out_of_bag = use & 1, .losses = use & 2,
                             .options.insist = use & 4}};
    if (use >= 7)
        t.as = (struct reading){"1", "auto", .losses = use == 8,
                                .options = {.decimal = "comma", .header = -1}};
    if (use == 8)
        t.as.label = "label";
    if (!setjmp(refused))
        (use == 6 ? as_weights : as_table)(&t, in);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (int use = 0; use < 9 && size; use++) {
        begin_call();
        FILE *in = fmemopen((void *)data, size, "r");
        try_one(use, in);
        fclose(in);
        end_call();
    }
    return 0;
}
