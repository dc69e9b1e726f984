#!/usr/bin/env bats
# A replacement that keeps its contract must not spoil a caller that proves something else.
load common

setup_file() { build_once program CFLAGS=-O0; }

# unmoved TOLERANCE METHOD...: with unlike.nw, those methods and a table's Gibbs and least bounds are as before.
unmoved() {
    local tolerance=$1
    shift
    make -j2 program CFLAGS=-O0 WITH=unlike.nw
    awk 'BEGIN { print "label,a,b"; for (i = 0; i < 200; i++) print i % 2 "," (i + !(i % 7)) % 2 "," (i + !(i % 5)) % 2 }' > votes.csv
    for call in "${@/#/bound --risk 0.1 --kl 5 --n 1000 --method }" 'certify votes.csv --candidates 1000 --bound '{gibbs,least}; do
        read -ra words <<< "$call"
        for program in build/pacbayes build/with/unlike/pacbayes; do
            $program "${words[@]}" --format json
        done > both.json
        jq -es "map(.bound // .certificate.bound) | length == 2 and .[0] < 1 and (.[0] - .[1] | fabs) < $tolerance" both.json
    done
}

# still_true EXPERIMENT:CLAIM...: with unlike.nw, each experiment can make its claim.
still_true() {
    local pair data=()
    for pair; do data+=("build/with/unlike/figures/${pair%%:*}.dat"); done
    make -j2 "${data[@]}" WITH=unlike.nw
    for pair; do grep "^#? ok - ${pair#*:}" "build/with/unlike/figures/${pair%%:*}.dat"; done
}

@test "other bounds lean on no more than the contracts" {
    # The book's own answers; a KL that normalises its prior; and bounds that always say 1.
    for id in exact-occam cheap-numbers; do
        sed -n "/^<<exercise $id: about/,/^<<exercise $id: statement/s/^replaces: \(.*\)/<<\1>>=/p" pacbayes.nw
        awk -v head="<<exercise $id: solution>>=" '/^<<.*>>=$|^@/ { inside = 0 } inside; $0 == head { inside = 1 }' pacbayes.nw
    done > unlike.nw
    cat >> unlike.nw <<'END'
<<the KL divergence>>=
double pb_divergence(size_t m, const double Q[], const double log_P[])
{
    double KL = 0, mass = 0;
    for (size_t h = 0; h < m; h++)
        KL += Q[h] > 0 ? Q[h] * (log(Q[h]) - log_P[h]) : 0, mass += exp(log_P[h]);
    return fmax(0, KL + log(mass));
}
<<the test-set bound>>=
double pb_test_set_bound(double q, double n, double delta) { return pb_in_range(q, 0, n, delta) ? 1 : NAN; }
@
END
    unmoved 1e-12 xi seeger all
}

@test "a bound on another event, a greedy posterior and vacuous bounds leave the rest true" {
    cat > unlike.nw <<'END'
<<the PAC-Bayes-kl bound>>=
double pb_bound(double q, double KL, double n, double delta) { return pb_catoni_bound(q, KL, n, delta, 1); }
<<the upper inverse>>=
double pb_kl_upper(double q, double c) { double p = just_outside(q, c, 1) + 8e-13; return p > 1 ? 1 : p; }
<<the lower inverse>>=
double pb_kl_lower(double q, double c) { double p = just_outside(q, c, 0) - 8e-13; return p < 0 ? 0 : p; }
<<the Gibbs posterior>>=
void pb_gibbs(size_t m, const double log_P[], const double loss[], double gamma, double Q[])
{
    size_t best = 0;
    for (size_t h = 0; h < m; h++)
        if (log_P[best] == -INFINITY || (log_P[h] > -INFINITY && loss[h] < loss[best]))
            best = h;
    for (size_t h = 0; h < m; h++)
        Q[h] = h == best && gamma >= 0;
}
<<the prior>>=
double log_prior(const struct settings *s, double angle, double offset) { return 700 - s->n - angle * fabs(offset); }
END
    for pair in 'first-order bound:first_order' 'tandem bound:tandem' 'Cantelli bound:cantelli' C-bound:c; do
        printf '<<the %s>>=\ndouble pb_%s_bound(const struct pb_votes *v, double delta) { return 1 + v->r + delta; }\n' "${pair%:*}" "${pair#*:}"
    done >> unlike.nw
    unmoved 1e-11 xi seeger quadratic
    still_true 'coverage:the PAC-Bayes bounds use almost none of delta' 'learnt-prior:all five honest ways keep their promise'
}

@test "the bounds of the later chapters may be swapped, loosened or given up" {
    cat > unlike.nw <<'END'
<<the binary kl divergence>>=
double pb_kl(double q, double p)
{
    double sum = kl_term(q, p, q - p) + kl_term(1 - q, 1 - p, p - q);
    return !(0 <= q && q <= 1 && 0 <= p && p <= 1) ? NAN : fmax(0, sum) + 4e-16 * fabs(p - q);
}
<<the anytime bound>>=
double pb_anytime_bound(double q, double KL, double n, double delta) { return pb_refined_pinsker_bound(q, KL, n, delta); }
<<the empirical Bernstein bound>>=
double pb_bernstein_bound(double q, double KL, double n, double delta, double V)
{
    return is_variance(V, q) ? pb_kl_upper(q, pb_budget(KL, n, delta)) : NAN;
}
<<the test-set bound with a variance>>=
double pb_loss_bound(double q, double V, double nats, double n, double delta)
{
    return pb_in_range(q, nats, n, delta) && is_variance(V, q) ? fmin(1, q + sqrt((nats - log(delta)) / n)) : NAN;
}
<<the margin bound>>=
double pb_margin_bound(double m, double theta, double N, double KL, double n, double delta) { return 1 + m + theta; }
<<the bound for a single draw>>=
double pb_single_draw_bound(double q, double log_ratio, double n, double delta) { return 1; }
<<the second-moment bound>>=
double pb_second_moment_bound(double q, double KL, double n, double delta, double v, double beta) { return q + beta * v + (KL - log(delta)) / n / beta; }
<<the mutual information>>=
double pb_information(size_t samples, size_t m, const double Q[], double mean[])
{
    double I = 0, S = (double)samples;
    memset(mean, 0, m * sizeof *mean);
    for (size_t i = 0; i < samples * m; i++)
        mean[i % m] += Q[i] / S;
    for (size_t i = 0; i < samples * m; i++)
        I += Q[i] > 1e-300 ? Q[i] * log(Q[i] / mean[i % m]) / S : 0;
    return I;
}
@
END
    unmoved 1e-12 kl xi seeger quadratic
    still_true 'stopping:the anytime bound keeps its promise' 'steady:both bounds with a variance keep their promise' \
        'outliers:the true moment and the cap keep their promises' 'information:the two items add up to the price'
}

@test "a learner may be as careless as its contract allows" {
    cat > unlike.nw <<'END'
<<the best pressure>>=
double pb_best_beta(const struct pb_problem *t, double most, double Q[])
{
    pb_gibbs(t->m, t->log_P, t->loss, most * t->n, Q);
    return most;
}
<<the prior learnt from a split>>=
struct run split_run(struct lab *lab, struct source *source)
{
    lab_observe(lab, source, floor(lab->set.n / 2));
    for (int h = 0; h < LINES; h++)
        lab->log_P[h] = -pow(lab->errors[h], 2);
    lab_adopt_prior(lab);
    lab_observe(lab, source, ceil(lab->set.n / 2));
    return lab_run(lab, 1e3);
}
<<the price under a localised prior>>=
double pb_localised_nats(double gamma, double n, double delta)
{
    double B = n * pb_budget(0, n, delta);
    return pow(gamma / sqrt(2 * n) + sqrt(B), 2) - B;
}
<<the capped square>>=
double pb_capped_square(double m, double variance, double B)
{
    double b = sqrt(B), tau = sqrt(variance), square = m * m + variance, mean = B + 9e-13 * (B + square);
    for (int side = -1; side <= 1; side += 2) {
        double z = (b + side * m) / tau;
        mean += (square - B) * (0.5 - tail(z)) - tau * (b - side * m) * density(z);
    }
    return fmin(B, variance > 0 ? mean : m * m + 9e-13 * B);
}
<<the variational fit>>=
struct fit curve_fit(const struct readings *S, int d, double beta)
{
    struct fit Q = {.d = d};
    for (int k = 0; k < d; k++)
        Q.w[k] = S->at[k].y / (k + 1), Q.s[k] = 1e-6;
    return Q;
}
@
END
    unmoved 1e-12 kl xi seeger quadratic
    still_true 'learnt-prior:all five honest ways keep their promise' 'degree:the chosen certificate holds' \
        'outliers:the true moment and the cap keep their promises'
}
