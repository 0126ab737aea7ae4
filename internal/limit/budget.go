package limit

// The sizes of a step and of an item, in bytes that could be copied for the same work.
const (
	stepCost = 1000
	itemCost = 50
)

// Budget counts the work of one analysis against AnalysisSteps. Whatever a command can make
// the analysis repeat is counted here. The zero value is a full budget.
type Budget struct {
	spent int64
	// withheld is how much smaller than AnalysisSteps the budget is.
	withheld int64
}

// BudgetOf returns a budget of fewer steps.
func BudgetOf(steps int) Budget { return Budget{withheld: int64(AnalysisSteps-steps) * stepCost} }

func (b *Budget) size() int64 { return AnalysisSteps*stepCost - b.withheld }

// Used returns the steps that are counted so far.
func (b *Budget) Used() int { return int(b.spent / stepCost) }

// Steps counts work such as reading a statement or asking the disk about a file.
func (b *Budget) Steps(n int) { b.spent += int64(n) * stepCost }

// Items counts elements of a list that are compared or copied. Twenty make a step.
func (b *Budget) Items(n int) { b.spent += int64(n) * itemCost }

// Bytes counts text that is copied. A thousand bytes make a step.
func (b *Budget) Bytes(n int) { b.spent += int64(n) }

// Text counts bytes that are searched or put in the document, which costs far more than copying them.
func (b *Budget) Text(n int) { b.Items(n / 2) }

// Spent reports whether the work has passed the limit.
func (b *Budget) Spent() bool { return b.spent > b.size() }

// CanSpare reports whether that many more steps would leave a quarter of the budget.
// Work that only adds detail asks first, so that it cannot be the cause of an Error.
func (b *Budget) CanSpare(steps int) bool {
	return b.spent+int64(steps)*stepCost <= b.size()/4*3
}

// TooMuchWork returns the error for a budget that is spent.
func TooMuchWork() *Error { return &Error{What: "steps of analysis", Limit: AnalysisSteps} }
